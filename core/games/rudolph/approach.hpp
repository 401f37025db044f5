#pragma once

#include <array>
#include <cstdint>

#include "core/games/rudolph/state.hpp"
#include "core/sim/without_branch.hpp"

namespace gridrun::rudolph {

/// A Santa's steps depend only on where he is as seen from Rudolph. At most two take him nearer, one along each axis,
/// and both stay on the board. With only one, `second` is 0: that is his own cell, which is taken.
struct Approach {
  std::int16_t first = 0;
  std::int16_t second = 0;
};

inline constexpr int kLastCell = cell_of({kMaxSize, kMaxSize});

/// Indexed by kLastCell plus the Santa's cell less Rudolph's.
extern const std::array<Approach, 2 * kLastCell + 1> kApproaches;

/// A table of the approach to this Rudolph from each cell.
inline const Approach* approaches_to(Index rudolph) { return opaque(&kApproaches[kLastCell - rudolph]); }

}  // namespace gridrun::rudolph
