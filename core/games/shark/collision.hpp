#pragma once

// The collision step: who keeps a shared cell.

#include "core/games/shark/state.hpp"

namespace gridrun::shark {

/// Once the cells have been entered, a shark that finds the scent of another in its own has lost it.
template <class State>
void remove_losers(State& state) {
  auto& sharks = state.sharks;
  for (Index slot = state.active - 1; slot >= 0; --slot) {
    if (rank_in(state.grid.get(sharks.cell(slot))) == sharks.rank(slot)) continue;
    sharks.copy(--state.active, slot);
    --state.remaining;
  }
}

}  // namespace gridrun::shark
