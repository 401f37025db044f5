#pragma once

// The files of a submitter of `grade` that are no sources: outputs, which stand in for a program, and the rest.

#include <span>
#include <string>
#include <vector>

#include "batch/intake/file_use.hpp"
#include "batch/runner/generated_suite.hpp"

namespace gridrun {

struct HandedInOutputs {
  std::vector<std::string> claims;  // for each test; empty where there is none
  std::string folder;               // of the first output
  std::size_t tests_answered = 0;   // that have a file, even an empty one
  std::vector<FileUse> uses;
};

/// Looks at each file that is not among `sources`, which are in name order.
HandedInOutputs find_outputs(const Submitter& submitter, std::span<const FileUse> sources,
                             std::span<const TestCase> tests);

}  // namespace gridrun
