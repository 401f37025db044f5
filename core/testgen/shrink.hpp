#pragma once

// Cases made from another, for finding the smallest that a program gets wrong, and more like it.

#include <vector>

#include "core/sim/rng.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

/// Valid cases that are each one simplification of `setup`, the largest step first. No chain of them is endless.
std::vector<AnySetup> smaller_cases(const AnySetup& setup);

/// Small enough to be followed by hand.
bool is_small(const AnySetup& setup);

/// A valid case that differs from `setup` by one random change.
AnySetup variation_of(const AnySetup& setup, Rng& rng);

/// The case stopped after turn 1, 2 and so on, if its input can say when to stop.
std::vector<AnySetup> prefixes_of(const AnySetup& setup);

}  // namespace gridrun
