#pragma once

namespace gridrun {

/// Does what the arguments ask, and returns the exit status.
int run_command_line(int argc, const char* const* argv);

}  // namespace gridrun
