#pragma once

// The programs that a submitter's sources could make.

#include <vector>

#include "batch/course/hand_in.hpp"
#include "batch/course/sources/problem_names.hpp"

namespace gridrun {

struct FoundPrograms {
  /// By time, then by rank, and then by name, so the likeliest is the last.
  std::vector<Attempt> attempts;
  /// For each source, what it is unless it turns out to be in a program that is graded.
  std::vector<FileUse> uses;
};

FoundPrograms find_attempts(std::span<const SubmittedFile> files, const Toolchains& toolchains,
                            const ProblemNames& problem_names);

}  // namespace gridrun
