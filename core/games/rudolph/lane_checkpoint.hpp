#pragma once

// Skips the turns of a lane that has started to repeat itself. cycles.hpp says why that is exact.

#include <array>

#include "core/games/rudolph/lane_state.hpp"

namespace gridrun::rudolph {

/// A block as it was a few turns ago.
struct LaneCheckpoint {
  int turn;
  LaneRow rudolph;
  std::array<LaneRow, kMaxSantas> cells;
  std::array<LaneRow, kMaxSantas> wakes;
  std::array<LaneRow, kMaxSantas> gains;

  // The corners of a box around every cell in which a Santa has ended a turn since.
  LaneRow first_reached;
  LaneRow last_reached;
};

/// For a lane in which everyone stands as he did at the checkpoint, as seen from Rudolph. If they are also stunned as
/// they were, this moves the game past the repeats that are sure to follow, and takes those from its `turns_left`.
/// Returns whether the checkpoint is of no more use to the lane.
bool skip_cycles(LaneBlock& block, const LaneCheckpoint& checkpoint, int lane);

}  // namespace gridrun::rudolph
