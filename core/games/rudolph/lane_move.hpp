#pragma once

// The move step, for a game in each lane. The Santas of one game still walk one after another.

#include <array>

#include "core/games/rudolph/lane_collision.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

/// What a Santa will try, as offsets from his cell. An offset of 0 finds his own cell taken, so he stays.
struct LaneApproach {
  LaneRow first;
  LaneRow second;
  LaneRow bounce;  // his step into Rudolph, if that throws him to another cell; or 0
};

/// Works out each Santa's approach, and pays and stuns those who will bounce. No one's walk can change another's
/// approach: a bounce pushes only Santas in Rudolph's row or column, straight away from him, and none who is beside
/// him.
inline void plan_walks(LaneBlock& block, std::array<LaneApproach, kMaxSantas>& approaches) {
  const Vector rudolph = load(block.rudolph);
  const Vector power = load(block.santa_power);
  const Vector next_turn = all(block.turn + 1);
  for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
    const Vector from = load(block.cells[slot]);
    const Vector wakes = load(block.wakes[slot]);
    // The bounds of a step, which are 0 for one who is stunned.
    const Vector least = hn::VecFromMask(kLanes, wakes < next_turn);
    const Vector most = hn::Neg(least);

    // The longer axis gains more. On a diagonal the order is up, right, down, left: so the row comes first unless
    // Rudolph is below and to the right.
    const Vector rows = row_of(rudolph) - row_of(from);
    const Vector columns = column_of(rudolph) - column_of(from);
    const Vector vertical = hn::ShiftLeft<8>(hn::Min(hn::Max(rows, least), most));
    const Vector horizontal = hn::Min(hn::Max(columns, least), most);
    const Mask vertical_first = hn::Abs(rows) - hn::ShiftRight<15>(rows | columns) > hn::Abs(columns);
    const Vector step = hn::IfThenElse(vertical_first, vertical, horizontal);

    // One who walks into Rudolph asks about the cell where he lands instead.
    const Mask bounces = from + step == rudolph;
    const Vector points = hn::IfThenElseZero(bounces, power);
    store(step - step * points, approaches[slot].first);
    store(vertical ^ horizontal ^ step, approaches[slot].second);
    store(hn::IfThenElseZero(points > all(1), step), approaches[slot].bounce);
    store(hn::IfThenElse(bounces, next_turn + all(1), wakes), block.wakes[slot]);
    store(load(block.gains[slot]) + points, block.gains[slot]);
  }
}

inline void walk_lanes(LaneBlock& block) {
  std::array<LaneApproach, kMaxSantas> approaches;
  plan_walks(block, approaches);
  const Vector last_cell = load(block.last_cell);
  for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
    const Vector from = load(block.cells[slot]);
    const Mask walks = is_on_board(from, last_cell);  // he may have been pushed off in this very step
    const Vector first = from + hn::IfThenElseZero(walks, load(approaches[slot].first));
    const Vector second = from + hn::IfThenElseZero(walks, load(approaches[slot].second));
    const Vector bounce = load(approaches[slot].bounce);
    const auto [first_taken, second_taken] = are_taken<2>(block, {first, second});
    const Mask gives_way = bounce == all(0);
    const Mask pushes = hn::AndNot(gives_way, first_taken);
    if (any(pushes)) push_line(block, pushes, first, hn::Neg(bounce));
    store(hn::IfThenElse(hn::And(gives_way, first_taken), hn::IfThenElse(second_taken, from, second), first),
          block.cells[slot]);
  }
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
