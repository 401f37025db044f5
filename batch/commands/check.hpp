#pragma once

#include <string>
#include <vector>

#include "batch/runner/checked_file.hpp"

namespace gridrun {

struct CheckOptions {
  std::vector<std::string> paths;
  std::string submitter;
  CheckPolicy policy;
};

/// Grades submitted inputs: is each valid, and is the answer claimed for it right?
ExitStatus run_command(const CheckOptions& options, const Context& context);

}  // namespace gridrun
