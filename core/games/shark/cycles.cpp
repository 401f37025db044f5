#include "core/games/shark/cycles.hpp"

namespace gridrun::shark {
namespace {

/// The mark with its seconds counted from `second`; or 0 if it has faded, or is the wall. Signed, so that SSE2 has it.
int from_now(Mark mark, int second) {
  const int left = static_cast<int>(mark) - static_cast<int>(mark_of(second, 0));
  return ((left >= static_cast<int>(mark_of(1, 0))) & (mark != kWall)) ? left : 0;
}

int place_of(const SharkState& shark) { return 4 * shark.cell + shark.facing; }

}  // namespace

void CycleCheckpoint::save(const State& state) {
  for (int slot = 0; slot < state.active; ++slot) places_[slot] = place_of(state.sharks.get(slot));
  grid_ = state.grid;
  second_ = state.second;
  remaining_ = state.remaining;
}

bool CycleCheckpoint::is_repeated_in(const State& state) const {
  // Slots change only when a shark leaves, so with as many sharks they hold the same ones.
  if (remaining_ != state.remaining) return false;
  for (int slot = 0; slot < state.active; ++slot) {
    if (places_[slot] != place_of(state.sharks.get(slot))) return false;
  }
  int difference = 0;
  for (int cell = 0; cell < kGridRows * kStride; ++cell) {
    difference |= from_now(grid_[cell], second_) ^ from_now(state.grid[cell], state.second);
  }
  return difference == 0;
}

}  // namespace gridrun::shark
