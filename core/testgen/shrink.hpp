#pragma once

// Smaller cases, for finding the smallest that a program gets wrong.

#include <cstdint>
#include <vector>

#include "gridrun/game.hpp"

namespace gridrun {

/// Valid cases that are each one simplification of `setup`, the largest step first. No chain of them is endless.
std::vector<AnySetup> smaller_cases(const AnySetup& setup);

/// Small enough to be followed by hand.
bool is_small(const AnySetup& setup);

/// Fresh cases of the same game, which take turns to reach each situation so that a rare one comes as early as any.
/// They are small, but for those of a situation that `like` reaches and no small case does.
std::vector<AnySetup> small_cases(const AnySetup& like, std::uint64_t seed);

/// The case stopped after turn 1, 2 and so on, if its input can say when to stop.
std::vector<AnySetup> prefixes_of(const AnySetup& setup);

}  // namespace gridrun
