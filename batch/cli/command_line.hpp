#pragma once

#include "batch/commands/command.hpp"

namespace gridrun {

/// Throws Failure for a wrong usage.
Command parse_command_line(int argc, const char* const* argv);

}  // namespace gridrun
