#pragma once

// The fast turn, for any layout of the state and any kernels.

#include "core/shark/collision.hpp"
#include "core/shark/priority.hpp"

namespace gridrun::shark {

/// Plays on until `last_second` is over or one shark remains.
template <class Kernels, class State>
void play_through(State& state, int last_second) {
  while (state.second < last_second && state.remaining > 1) {
    swim<Kernels>(state);
    settle(state);
  }
}

}  // namespace gridrun::shark
