#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "batch/runner/context.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {

inline constexpr std::uint64_t kDefaultSeed = 1;

struct GenOptions {
  std::string out;
  std::optional<int> count;
  std::uint64_t seed = kDefaultSeed;
  std::string situation;
  bool force = false;
};

/// Writes a test suite of the context's game.
ExitStatus run_command(const GenOptions& options, const Context& context);

struct SuiteCase {
  std::string stem;  // its number
  Goal goal;
  Extent extent{};
  std::string input;
  std::string answer;
};

/// The plan's cases from `first` up to `end`, from small to large.
std::vector<SuiteCase> make_suite(const SuitePlan& plan, int first, int end, const Context& context);

}  // namespace gridrun
