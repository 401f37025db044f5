#pragma once

// The fast turn, for any layout of the state and any kernels.

#include <bit>
#include <cstdint>

#include "core/rudolph/collision.hpp"
#include "core/rudolph/priority.hpp"

namespace gridrun::rudolph {

template <class Kernels, class State>
void charge(State& state) {
  const Point direction = step_towards(point_of(state.rudolph), point_of(Kernels::target(state)));
  state.rudolph += cell_of(direction);
  const int occupant = state.grid[state.rudolph];
  if (occupant != kEmpty) hit(state, occupant - 1, direction, state.rudolph_power);
}

template <class State>
void walk(State& state) {
  const int rudolph = state.rudolph;
  // A Santa's hit stuns no one else, so only a push off the board can take a later Santa out of this set.
  std::uint32_t waiting = state.standing & ~(state.hit_this_turn | state.hit_last_turn);
  while (waiting != 0) {
    const int santa = std::countr_zero(waiting);
    waiting &= waiting - 1;
    const int from = state.santas.cell(santa);
    const StepChoice choice = step_choice(from, rudolph);
    if (choice.first == rudolph) {
      hit(state, santa, point_of(from) - point_of(rudolph), state.santa_power);
      waiting &= state.standing;
    } else {
      const int to = choose_step(state.grid, from, choice);
      state.grid[from] = kEmpty;
      state.place(santa, to);
    }
  }
}

/// Someone must be standing.
template <class Kernels, class State>
void play_turn(State& state) {
  ++state.turn;
  state.hit_last_turn = state.hit_this_turn;
  state.hit_this_turn = 0;
  charge<Kernels>(state);
  walk(state);
}

/// Plays on until `last_turn` is over or everyone is out.
template <class Kernels, class State>
void play_through(State& state, int last_turn) {
  while (state.turn < last_turn && state.standing != 0) play_turn<Kernels>(state);
}

}  // namespace gridrun::rudolph
