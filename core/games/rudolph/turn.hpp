#pragma once

// The fast turn, for any layout of the state and any kernels.

#include "core/games/rudolph/move.hpp"
#include "core/games/rudolph/priority.hpp"

namespace gridrun::rudolph {

/// Some Santa must be on the board.
template <class Kernels, class State>
void play_turn(State& state) {
  ++state.turn;
  state.hit_last_turn = state.hit_this_turn;
  state.hit_this_turn = 0;
  if (const Index step = charge<Kernels>(state); step != 0)
    hit(state, santa_in(state.occupant(state.rudolph)), step, state.rudolph_power);
  walk(state);
}

/// Plays on until `last_turn` is over or everyone is out.
template <class Kernels, class State>
void play_through(State& state, int last_turn) {
  while (state.turn < last_turn && state.alive != 0) play_turn<Kernels>(state);
}

}  // namespace gridrun::rudolph
