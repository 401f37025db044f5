#pragma once

// The collision step, for a cell in each lane. It comes before the move, so that only the winners are moved.

#include "bench/shark/lane_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::shark {
inline namespace HWY_NAMESPACE {

/// Gives each cell of the other colour the highest rank that has chosen it, and the direction that it comes in.
inline void find_winners(LaneState& state) {
  const ColourColumns& here = state.colours[state.colour];
  ColourColumns& there = state.colours[1 - state.colour];
  const std::array<Index, 4> origins = origins_of(state);
  std::size_t remaining = 0;
  for (Index half = 0, cells = state.cells; half < cells; half += kLaneCount) {
    Vector winner = all(0);
    Vector facing = all(0);
    for (int direction = 0; direction < 4; ++direction) {
      const Vector bit = all(1 << direction);
      const Index origin = half + origins[direction];
      const Vector comer = hn::IfThenElseZero(load(state.choices, origin) == bit, load(here.ranks, origin));
      const Vector higher = hn::Max(winner, comer);
      facing = hn::IfThenElse(higher == winner, facing, bit);
      winner = higher;
    }
    store(winner, there.ranks, half);
    store(facing, there.facings, half);
    remaining += hn::CountTrue(kLanes, winner != all(0));
  }
  state.remaining = static_cast<int>(remaining);
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::shark
HWY_AFTER_NAMESPACE();
