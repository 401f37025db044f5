#pragma once

// The collision step: who keeps a shared cell.

#include <algorithm>

#include "core/sim/shark/state.hpp"

namespace gridrun::shark {

template <class State>
void remove_losers(State& state) {
  auto& sharks = state.sharks;
  for (Index slot = state.active - 1; slot >= 0; --slot) {
    if (rank_in(state.grid[sharks.cell(slot)]) == sharks.rank(slot)) continue;
    sharks.copy(--state.active, slot);
    --state.remaining;
  }
}

/// Completes the second after `move_sharks`: every shark scents its cell, and of several in one cell the lowest id
/// stays.
template <class State>
void resolve_collisions(State& state) {
  const Mark fresh = mark_of(++state.second + state.scent_life, 0);
  const int active = state.active;
  // A shark only enters a cell whose mark is older than `fresh`, so a mark as new as that was made in this loop.
  Mark newest_found = 0;
  for (int slot = 0; slot < active; ++slot) {
    Mark& mark = state.grid[state.sharks.cell(slot)];
    newest_found = std::max(newest_found, mark);
    mark = std::max(mark, fresh | static_cast<Mark>(state.sharks.rank(slot)));
  }
  if (newest_found >= fresh) remove_losers(state);
}

}  // namespace gridrun::shark
