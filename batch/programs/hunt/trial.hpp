#pragma once

#include <vector>

#include "batch/programs/program.hpp"

namespace gridrun {

/// A way of failing.
using FailureKind = std::pair<Verdict, std::optional<OutputFault>>;

inline FailureKind kind_of(const RunResult& run) { return {run.verdict, run.output_fault}; }

/// A program with other wrong answers may print the other judge's by chance.
inline constexpr FailureKind kPlainWrongAnswer{Verdict::kWa, std::nullopt};

/// An input, and what a program made of it.
struct Trial {
  AnySetup setup;
  RunResult result;

  [[nodiscard]] bool failed() const { return result.verdict != Verdict::kAc; }
  [[nodiscard]] FailureKind kind() const { return kind_of(result); }
};

/// Nothing is concluded from fewer failing inputs, or fewer passing ones.
inline constexpr int kLeastEvidence = 8;

}  // namespace gridrun
