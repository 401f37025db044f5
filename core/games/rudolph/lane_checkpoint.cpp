#include "core/games/rudolph/lane_checkpoint.hpp"

#include <algorithm>

#include "core/sim/geometry.hpp"

namespace gridrun::rudolph {

bool skip_cycles(LaneBlock& block, const LaneCheckpoint& checkpoint, int lane) {
  const int period = block.turn - checkpoint.turn;
  const Point shift = point_of_lane_cell(block.rudolph[lane]) - point_of_lane_cell(checkpoint.rudolph[lane]);
  const int size = point_of_lane_cell(block.last_cell[lane]).row;
  // One who is pushed may walk a step back in the same turn, so hits have ended up to a cell outside the box.
  const Point first = point_of_lane_cell(checkpoint.first_reached[lane]) - Point{1, 1};
  const Point last = point_of_lane_cell(checkpoint.last_reached[lane]) + Point{1, 1};
  // The last turn is played, since that is what ends a game in the lanes.
  const int repeats =
      std::min({(block.turns_left[lane] - block.turn - 1) / period, room_to_shift(first.row, last.row, shift.row, size),
                room_to_shift(first.column, last.column, shift.column, size)});
  if (repeats <= 0) return true;

  const int slots = block.slots;
  bool differs = false;
  for (int slot = 0; slot < slots; ++slot) {
    const bool stunned = block.wakes[slot][lane] > block.turn;
    const bool was_stunned = checkpoint.wakes[slot][lane] > checkpoint.turn;
    differs |= (block.cells[slot][lane] != kOutCell) & (stunned != was_stunned);
  }
  if (differs) return false;

  const auto add = [&](LaneRow& row, int each) { row[lane] = static_cast<std::int16_t>(row[lane] + repeats * each); };
  const int step = block.rudolph[lane] - checkpoint.rudolph[lane];
  for (int slot = 0; slot < slots; ++slot) {
    add(block.cells[slot], block.cells[slot][lane] == kOutCell ? 0 : step);
    // A whole game's points fit: a hit worth p leaves him p cells away, and the gap closes by two in a turn at most.
    add(block.gains[slot], block.gains[slot][lane] - checkpoint.gains[slot][lane]);
  }
  add(block.rudolph, step);
  add(block.turns_left, -period);
  return true;
}

}  // namespace gridrun::rudolph
