#pragma once

#include <string>
#include <vector>

#include "batch/runner/context.hpp"

namespace gridrun {

struct RunOptions {
  std::string verb = "run";  // `solve` is the same job, shown differently
  std::vector<std::string> paths;
  std::string out;
  bool force = false;
};

/// Answers every case under the paths.
ExitStatus run_command(const RunOptions& options, const Context& context);

}  // namespace gridrun
