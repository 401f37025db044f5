#include "core/sim/shark/cycles.hpp"

namespace gridrun::shark {
namespace {

/// The mark with its seconds counted from `second`, or 0 if it has faded.
Mark from_now(Mark mark, int second) {
  if (mark == kWall) return mark;
  return blocks_through(mark) > second ? mark - mark_of(second, 0) : 0;
}

}  // namespace

bool same_future(const State& earlier, const State& later) {
  // Slots change only when a shark leaves, so with as many sharks they hold the same ones.
  if (earlier.active != later.active) return false;
  for (int slot = 0; slot < later.active; ++slot) {
    const SharkState then = earlier.sharks.get(slot);
    const SharkState now = later.sharks.get(slot);
    if (then.cell != now.cell || then.facing != now.facing) return false;
  }
  Mark difference = 0;
  for (int cell = 0; cell < kGridRows * kStride; ++cell) {
    difference |= from_now(earlier.grid[cell], earlier.second) ^ from_now(later.grid[cell], later.second);
  }
  return difference == 0;
}

}  // namespace gridrun::shark
