#pragma once

// The move step, for a game in each lane. The Santas of one game still walk one after another.

#include "core/sim/rudolph/lane_collision.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

inline void walk_lanes(LaneBlock& block) {
  const Vector rudolph = load(block.rudolph);
  const Vector last_cell = load(block.last_cell);
  const Vector power = load(block.santa_power);
  const Vector next_turn = all(block.turn + 1);
  for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
    const Vector from = load(block.cells[slot]);
    const Vector wakes = load(block.wakes[slot]);
    const Mask walks = hn::And(wakes < next_turn, is_on_board(from, last_cell));

    // The longer axis gains more. On a diagonal the order is up, right, down, left: so the row comes first unless
    // Rudolph is below and to the right. With no gap along it, the second step is onto his own cell, which is taken.
    const Vector rows = row_of(rudolph) - row_of(from);
    const Vector columns = column_of(rudolph) - column_of(from);
    const Vector vertical = hn::ShiftLeft<8>(sign_of(rows));
    const Vector horizontal = sign_of(columns);
    const Mask vertical_first = hn::Abs(rows) - hn::ShiftRight<15>(rows | columns) > hn::Abs(columns);
    const Vector step = hn::IfThenElse(vertical_first, vertical, horizontal);
    const Vector second = from + (vertical ^ horizontal ^ step);

    // One who walks into Rudolph asks about the cell where he lands instead.
    const Mask bounces = hn::And(walks, from + step == rudolph);
    const Vector first = hn::IfThenElse(bounces, rudolph - step * power, from + step);
    const auto [first_taken, second_taken] = are_taken<2>(block, {first, second});
    const Vector to =
        hn::IfThenElse(hn::AndNot(bounces, first_taken), hn::IfThenElse(second_taken, from, second), first);

    const Mask pushes = hn::AndNot(first == from, hn::And(bounces, first_taken));
    if (any(pushes)) push_line(block, pushes, first, hn::Neg(step));
    store(hn::IfThenElse(walks, to, from), block.cells[slot]);
    store(hn::IfThenElse(bounces, next_turn + all(1), wakes), block.wakes[slot]);
    store(load(block.gains[slot]) + hn::IfThenElseZero(bounces, power), block.gains[slot]);
  }
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
