#pragma once

// The fast turn, for any layout of the state and any kernels.

#include "core/sim/shark/collision.hpp"
#include "core/sim/shark/move.hpp"
#include "core/sim/shark/priority.hpp"

namespace gridrun::shark {

/// Plays on until `last_second` is over or one shark remains.
template <class Kernels, class State>
void play_through(State& state, int last_second) {
  while (state.second < last_second && state.remaining > 1) {
    choose_cells<Kernels>(state);
    if (enter_cells(state)) remove_losers(state);
  }
}

}  // namespace gridrun::shark
