#pragma once

// Test suites. Case N of a seed depends on no other case, so a suite is the same however it is shared out.

#include <cstdint>
#include <optional>

#include "core/testgen/generator.hpp"

namespace gridrun {

/// That of the built-in suite.
inline constexpr std::uint64_t kDefaultSeed = 1;

class SuitePlan {
 public:
  /// With no `count`, the usual number of cases. With a `situation`, every case reaches that one.
  SuitePlan(Game game, std::uint64_t seed, std::optional<int> count = {}, std::optional<int> situation = {});

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] Goal goal(int index) const;
  [[nodiscard]] AnySetup make(int index) const;

 private:
  Game game_;
  std::uint64_t seed_;
  std::optional<int> situation_;
  std::vector<Goal> goals_;
  int count_;
};

/// A case that reaches the goal: of the first `candidates` that do, the one that reaches most else.
AnySetup find_case(Game game, Rng& rng, Goal goal, int candidates = 1);

}  // namespace gridrun
