#pragma once

#include <string>

#include "batch/cli/options.hpp"

namespace gridrun {

/// `--assignment`: gives the chosen verb each option of the file that its command line lacks. Throws Failure.
void apply_assignment(const std::string& path, Parser& parser);

}  // namespace gridrun
