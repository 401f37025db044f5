#pragma once

// The move step, for a cell in each lane.

#include "bench/shark/lane_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::shark {
inline namespace HWY_NAMESPACE {

/// Completes the second: each winner's priorities follow it to its new cell, which it scents.
inline void move_winners(LaneState& state) {
  const ColourColumns& here = state.colours[state.colour];
  ColourColumns& there = state.colours[1 - state.colour];
  const std::array<Index, 4> origins = origins_of(state);
  const Vector stamp = all(++state.second + 1);
  for (Index half = 0, cells = state.cells; half < cells; half += kLaneCount) {
    const Vector facing = load(there.facings, half);
    const std::array faces{facing == all(1), facing == all(2), facing == all(4), facing == all(8)};
    // In a cell that no one enters, the orders mean nothing.
    Vector order = all(0);
    for (int i = 0; i < 4; ++i) {
      Vector carried = load(here.orders[i], half + origins[0]);
      for (int direction = 1; direction < 4; ++direction)
        carried = hn::IfThenElse(faces[direction], load(here.orders[i], half + origins[direction]), carried);
      store(carried, there.orders[i], half);
      order = i == 0 ? carried : hn::IfThenElse(faces[i], carried, order);
    }
    store(order, there.order, half);
    const auto empty = facing == all(0);
    store(hn::IfThenElse(empty, load(there.owners, half), load(there.ranks, half)), there.owners, half);
    store(hn::IfThenElse(empty, load(there.stamps, half), stamp), there.stamps, half);
  }
  state.colour = 1 - state.colour;
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::shark
HWY_AFTER_NAMESPACE();
