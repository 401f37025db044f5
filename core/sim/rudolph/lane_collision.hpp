#pragma once

// The collision step, for a game in each lane.
//
// One who is thrown or pushed off the board stays where he lands until the turn ends. He may be pushed on from there,
// but only farther out, since whoever lands on him has crossed the same edge.

#include "core/sim/rudolph/lane_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

/// In the lanes of `pushed`, someone stands on `landing`. This moves him and the line behind him on by a `step`.
inline void push_line(LaneBlock& block, Mask pushed, Vector landing, Vector step) {
  Vector last = landing;
  int longest = 1;
  for (Mask longer = pushed; any(longer = hn::And(longer, are_taken<1>(block, {last + step})[0])); ++longest)
    last += hn::IfThenElseZero(longer, step);
  // From the far end, so that no one is moved twice. A lane whose line is done moves by nothing.
  step = hn::IfThenElseZero(pushed, step);
  for (; longest > 0; --longest) {
    const Vector next = last + step;
#pragma GCC unroll 4
    for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
      const Vector cell = load(block.cells[slot]);
      store(hn::IfThenElse(cell == last, next, cell), block.cells[slot]);
    }
    step = hn::IfThenZeroElse(last == landing, step);
    last -= step;
  }
}

/// Throws the Santa at `from`, if there is one, from Rudolph's cell by Rudolph's power times `step`.
inline void hit_lanes(LaneBlock& block, Mask hit, Vector from, Vector step) {
  const Vector power = load(block.rudolph_power);
  const Vector landing = load(block.rudolph) + step * power;
  const Mask pushed = hn::And(hn::AndNot(landing == from, hit), are_taken<1>(block, {landing})[0]);
  if (any(pushed)) push_line(block, pushed, landing, step);
  const Vector wakes = all(block.turn + 2);
  const Vector victim = hn::IfThenElse(hit, from, all(-1 - kOutCell));  // no one ever stands there
  for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
    const Vector cell = load(block.cells[slot]);
    const Mask is_victim = cell == victim;
    store(hn::IfThenElse(is_victim, landing, cell), block.cells[slot]);
    store(hn::IfThenElse(is_victim, wakes, load(block.wakes[slot])), block.wakes[slot]);
    store(load(block.gains[slot]) + hn::IfThenElseZero(is_victim, power), block.gains[slot]);
  }
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
