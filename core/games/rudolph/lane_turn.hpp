#pragma once

// The turn, for a game in each lane.

#include "core/games/rudolph/lane_cycles.hpp"
#include "core/games/rudolph/lane_move.hpp"
#include "core/games/rudolph/lane_priority.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

/// Gives a point to each who is on the board. The others go to kOutCell, and so does everyone whose game has had its
/// turns.
inline void end_turn(LaneBlock& block) {
  const Vector last_cell = load(block.last_cell);
  const Mask goes_on = load(block.turns_left) > all(++block.turn);
  for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
    const Vector cell = load(block.cells[slot]);
    const Mask stays = is_on_board(cell, last_cell);
    store(load(block.gains[slot]) - hn::VecFromMask(kLanes, stays), block.gains[slot]);
    store(hn::IfThenElse(hn::And(stays, goes_on), cell, all(kOutCell)), block.cells[slot]);
  }
}

inline void play_round(LaneBlock& block, int turns, bool skip) {
  LaneSkipper skipper;
  while (block.turn < turns) {
    if (skip) skipper.before_turn(block);
    const auto [step, target] = charge_lanes(block);
    const Mask playing = target != all(kOutCell);
    if (!any(playing)) return;
    store(load(block.turns_played) - hn::VecFromMask(kLanes, playing), block.turns_played);
    if (const Mask hit = load(block.rudolph) == target; any(hit)) hit_lanes(block, hit, target, step);
    walk_lanes(block);
    end_turn(block);
    if (skip) skipper.after_turn(block);
  }
}

inline LaneEngine lane_engine() {
  const auto hit = [](LaneBlock& block, const LaneRow& from, const LaneRow& step)
                       HWY_ATTR { hit_lanes(block, load(from) != all(kOutCell), load(from), load(step)); };
  return {static_cast<int>(hn::Lanes(kLanes)), compiled<play_round>,
          [](LaneBlock& block) HWY_ATTR { charge_lanes(block); }, compiled<walk_lanes>, hit};
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
