#pragma once

// What a sample of trials shows about a program's fault. docs/hunting.md gives the thresholds.

#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "batch/results/cache_entries.hpp"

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

// What a sample of trials shows about a program's fault. docs/hunting.md gives the thresholds.

/// A line, or one of the ways on from it.
struct CodePoint {
  std::string file;
  int line = 0;
  int branch = 0;  // 0 for the line itself

  friend auto operator<=>(const CodePoint&, const CodePoint&) = default;
};

using Coverage = std::set<CodePoint>;

/// Whether a program with this mistake would have done the same. Where the mistake crashes, a real program's behaviour
/// is undefined, so any failure agrees with it.
bool agrees_with(const Trial& trial, std::string_view mistake, Judge judge);

/// The first trial is a shrunk input, and the others are its variants. Gives the few mistakes that do as the program
/// does on the first, and on most of the others whose answers they change; or none if there are many.
std::vector<PossibleMistake> possible_mistakes(std::span<const Trial> variants, Judge judge);

/// Of the situations that the first trial reaches, those that nearly all failing inputs do and few passing ones, the
/// most telling first.
std::vector<SituationEvidence> common_situations(std::span<const Trial> trials, bool are_variants = false);

/// The lines that nearly all failing runs reach and few passing ones do, by Ochiai's measure. Empty unless a few stand
/// apart from all the others. The files have their working names.
std::vector<Suspect> rank_lines(std::span<const Coverage> failing, std::span<const Coverage> passing);

}  // namespace gridrun
