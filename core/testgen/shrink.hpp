#pragma once

// Small cases: those made from another, for finding the smallest that a program gets wrong, and a stock to compare it
// with.

#include <cstdint>
#include <vector>

#include "core/sim/rng.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

// Cases made from another, for finding the smallest that a program gets wrong, and more like it.

/// Valid cases that are each one simplification of `setup`, the largest step first. No chain of them is endless.
std::vector<AnySetup> smaller_cases(const AnySetup& setup);

/// Small enough to be followed by hand.
bool is_small(const AnySetup& setup);

/// A valid case that differs from `setup` by one random change.
AnySetup variation_of(const AnySetup& setup, Rng& rng);

/// The case stopped after turn 1, 2 and so on, if its input can say when to stop.
std::vector<AnySetup> prefixes_of(const AnySetup& setup);

/// A stock of small cases for each situation of a game.
class SmallCases {
 public:
  SmallCases(Game game, std::uint64_t seed);

  /// They take turns to reach each situation, so that a rare one comes as early as any. They are small, but for those
  /// of a situation that `setup` reaches and no small case does.
  [[nodiscard]] std::vector<AnySetup> to_compare_with(const AnySetup& setup) const;

 private:
  std::uint64_t seed_;
  std::vector<std::vector<AnySetup>> by_situation_;
};

}  // namespace gridrun
