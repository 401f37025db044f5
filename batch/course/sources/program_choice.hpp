#pragma once

// Which of a submitter's programs are graded. Whether a program's answers are right is never looked at.

#include "batch/course/hand_in.hpp"
#include "batch/course/sources/problem_names.hpp"
#include "batch/system/processors.hpp"

namespace gridrun {

/// What a program does with the smallest tests.
enum class TrialOutcome : std::uint8_t {
  kNotTried,  // it reads no input
  kSilent,    // it ends well and prints nothing, as a module does
  kOtherOutput,
  kFails,      // to build, or to end well
  kCandidate,  // it prints an answer of the right shape
};

struct ProgramRequest {
  const Toolchains& toolchains;
  ProblemNames problem;
  /// Builds and runs a program. It is called on any threads, and only where there are several to choose from.
  std::function<TrialOutcome(const Attempt&)> try_out;
  std::vector<std::string_view> test_files;  // that outputs are paired with
};

/// Picks the `programs` from the `attempts`, and amends the `uses` of the sources.
void choose_programs(HandIn& hand_in, const ProgramRequest& request, const ForEach& for_each);

/// Gives a use to each file that is no source. Outputs stand in for a program, if the hand-in has none.
void find_outputs(HandIn& hand_in, std::span<const std::string_view> test_files);

}  // namespace gridrun
