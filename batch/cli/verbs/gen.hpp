#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "batch/run/context.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {

struct GenOptions {
  std::string out;
  std::optional<int> count;
  std::uint64_t seed = kDefaultSeed;
  std::vector<std::string> situations;
  std::vector<std::string> mistakes;
  bool force = false;
};

/// Writes a test suite of the context's game.
ExitStatus run_command(const GenOptions& options, const Context& context);

}  // namespace gridrun
