#pragma once

// The turn, for a cell in each lane.

#include "bench/shark/lane_collision.hpp"
#include "bench/shark/lane_move.hpp"
#include "bench/shark/lane_priority.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::shark {
inline namespace HWY_NAMESPACE {

inline void play_second(LaneState& state) {
  choose_directions(state);
  find_winners(state);
  move_winners(state);
}

inline LaneEngine lane_engine() {
  return {kLaneCount, compiled<play_second>, compiled<choose_directions>, compiled<find_winners>,
          compiled<move_winners>};
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::shark
HWY_AFTER_NAMESPACE();
