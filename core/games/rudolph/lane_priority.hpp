#pragma once

// The priority step, for a game in each lane.

#include "core/games/rudolph/lane_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

struct LaneCharge {
  Vector step;
  Vector target;  // kOutCell in a lane whose game is over, and Rudolph then stays
};

/// Takes each Rudolph a step towards his target. Those who are out must be at kOutCell.
inline LaneCharge charge_lanes(LaneBlock& block) {
  const Vector rudolph = load(block.rudolph);
  const Vector row = row_of(rudolph);
  const Vector column = column_of(rudolph);
  Vector target = all(kOutCell);
  Vector least = all(2 * kMaxSize * kMaxSize);
  for (int slot = 0; slot < block.slots; ++slot) {
    const Vector cell = load(block.cells[slot]);
    const Vector rows = row_of(cell) - row;
    const Vector columns = column_of(cell) - column;
    const Vector distance = rows * rows + columns * columns;
    // Of two that are equally near, the larger cell has the larger row, or the larger column in that row.
    target = hn::Max(hn::IfThenZeroElse(distance < least, target), hn::IfThenZeroElse(distance > least, cell));
    least = hn::Min(least, distance);
  }
  const Vector towards = hn::ShiftLeft<8>(sign_of(row_of(target) - row)) + sign_of(column_of(target) - column);
  const Vector step = hn::IfThenZeroElse(target == all(kOutCell), towards);
  store(rudolph + step, block.rudolph);
  return {step, target};
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
