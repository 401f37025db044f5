#pragma once

#include <cstdint>

#include "gridrun/export.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

/// How large a random case is, from 0 for the smallest to this for one at the game's limits.
inline constexpr int kLargestScale = 100;

/// A valid case. Within one version of gridrun, the same arguments give the same case on every machine.
/// Throws std::invalid_argument for a scale out of range.
GRIDRUN_EXPORT AnySetup random_setup(Game game, std::uint64_t seed, int scale);

}  // namespace gridrun
