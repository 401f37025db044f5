#pragma once

#include <vector>

#include "batch/judge/program.hpp"

namespace gridrun {

/// An input, and what a program made of it.
struct Trial {
  AnySetup setup;
  RunResult result;

  [[nodiscard]] bool failed() const { return result.verdict != Verdict::kAc; }
};

/// Nothing is concluded from fewer failing inputs, or fewer passing ones.
inline constexpr int kLeastEvidence = 8;

}  // namespace gridrun
