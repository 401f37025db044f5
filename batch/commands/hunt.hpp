#pragma once

#include <string>

#include "batch/commands/gen.hpp"
#include "batch/judge/judge_context.hpp"

namespace gridrun {

struct Search {
  double seconds = 30;
  std::uint64_t seed = kDefaultSeed;
};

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
