#pragma once

// Test suites. Case N of a seed depends on no other case, so a suite is the same however it is shared out.

#include <cstdint>
#include <optional>

#include "core/sim/facts.hpp"
#include "core/sim/rng.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

/// That of the built-in suite.
inline constexpr std::uint64_t kDefaultSeed = 1;

class SuitePlan {
 public:
  /// With no `count`, the usual number of cases. With `targets`, the cases take turns to meet each, and
  /// meet the others too where a short search finds such a case. A mistake among them must be catchable under `judge`.
  SuitePlan(Game game, std::uint64_t seed, std::optional<int> count = {}, std::vector<Goal> targets = {},
            Judge judge = {});

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] Goal goal(int index) const;
  [[nodiscard]] AnySetup make(int index) const;

 private:
  [[nodiscard]] AnySetup meet_targets(Rng& rng, int index) const;

  Game game_;
  std::uint64_t seed_;
  std::vector<Goal> targets_;
  Judge judge_;
  std::vector<Goal> goals_;
  int count_;
};

/// A case that reaches the goal: of the first `candidates` that do, the one that reaches most else.
AnySetup find_case(Game game, Rng& rng, Goal goal, int candidates = 1);

}  // namespace gridrun
