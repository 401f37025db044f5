#pragma once

// The move step: each shark enters the cell that it chose, and scents it.

#include <algorithm>

#include "core/games/shark/state.hpp"

namespace gridrun::shark {

/// Completes the second. A cell that several enter gets the scent of the lowest id. Returns whether there was one.
template <class State>
bool enter_cells(State& state) {
  const Mark fresh = mark_of(++state.second + state.scent_life, 0);
  const int active = state.active;
  // A shark only enters a cell whose mark is older than `fresh`, so a mark as new as that was made in this loop.
  Mark newest_found = 0;
  for (int slot = 0; slot < active; ++slot) {
    const Index cell = state.sharks.cell(slot);
    const Mark mark = state.grid.get(cell);
    newest_found = std::max(newest_found, mark);
    state.grid.set(cell, std::max(mark, fresh | static_cast<Mark>(state.sharks.rank(slot))));
  }
  return newest_found >= fresh;
}

}  // namespace gridrun::shark
