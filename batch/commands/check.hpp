#pragma once

#include <string>
#include <vector>

#include "batch/runner/context.hpp"

namespace gridrun {

struct CheckOptions {
  std::vector<std::string> paths;
  std::string submitter;
  bool strict = false;
  bool require_answers = false;
  bool coverage = false;
};

/// Grades submitted inputs: is each valid, and is the answer claimed for it right?
ExitStatus run_command(const CheckOptions& options, const Context& context);

}  // namespace gridrun
