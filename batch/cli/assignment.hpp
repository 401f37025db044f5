#pragma once

#include "batch/cli/options.hpp"

namespace gridrun {

/// `--assignment`: gives the chosen verb each option of the file that its command line lacks, and returns any warnings.
/// Throws Failure.
std::vector<Message> apply_assignment(const std::string& path, Parser& parser);

}  // namespace gridrun
