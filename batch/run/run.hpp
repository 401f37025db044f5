#pragma once

#include <string>
#include <vector>

#include "batch/run/context.hpp"

namespace gridrun {

struct RunOptions {
  Verb verb = Verb::kRun;  // `solve` is the same command, shown differently
  std::vector<std::string> paths;
  std::string out;
  bool force = false;
};

/// Answers every case under the paths, and gives the rows to the context's sink in name order. Returns how many files
/// were skipped.
std::int64_t answer_paths(const RunOptions& options, const Context& context);

}  // namespace gridrun
