#pragma once

#include <string>

#include "batch/programs/hunt/hunter.hpp"

namespace gridrun {

struct HuntOptions {
  std::string program;
  std::string out;
  bool force = false;
  JudgeOptions judge;
  Search search;
};

/// Finds an input that a program gets wrong, shrinks it, and gathers the evidence that explains it.
ExitStatus run_command(const HuntOptions& options, const Context& context);

}  // namespace gridrun
