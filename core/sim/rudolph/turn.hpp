#pragma once

// The fast turn, for any layout of the state and any kernels.

#include <bit>
#include <cstdint>

#include "core/sim/rudolph/collision.hpp"
#include "core/sim/rudolph/priority.hpp"

namespace gridrun::rudolph {

template <class Kernels, class State>
void charge(State& state) {
  // Asking the grid first tells whether there is a hit long before the search could, and often spares the search.
  if (const Index step = step_that_hits(state); step != 0) {
    state.rudolph += step;
    hit(state, santa_in(state.grid[state.rudolph]), step, state.rudolph_power);
  } else {
    // The target's two steps towards him add up to the diagonal or straight step that he takes the other way.
    const Approach approach =
        approaches_to(state.rudolph)[find_target(state, [](const State& now) { return Kernels::target(now); })];
    state.rudolph -= approach.first + approach.second;
  }
}

/// A write to the grid that is yet to be made. The default one changes nothing.
struct PendingWrite {
  Index cell = 0;
  Occupant occupant = Occupant::kWall;
};

template <class State>
void walk(State& state) {
  const Index rudolph = state.rudolph;
  const Approach* const approaches = approaches_to(rudolph);
  // A Santa's hit stuns no one else, so only a push off the board can take a later Santa out of this set.
  std::uint32_t waiting = state.alive & ~(state.hit_this_turn | state.hit_last_turn);
  // Each Santa's arrival is written only after the next one has looked. The processor holds a load back until it knows
  // the address of every earlier store, so writing it at once would make each Santa wait for the one before.
  PendingWrite pending;
  while (waiting != 0) {
    const Index santa = opaque<unsigned>(std::countr_zero(waiting));
    waiting &= waiting - 1;
    const Index from = state.santas.cell(santa);
    const Approach& approach = approaches[from];
    if (from + approach.first == rudolph) [[unlikely]] {
      state.grid[pending.cell] = pending.occupant;
      pending = {};
      hit(state, opaque(santa), from - rudolph, state.santa_power);
      waiting &= state.alive;
    } else {
      Index to = choose_step(state.grid, from, approach);
      state.grid[pending.cell] = pending.occupant;
      // The unwritten arrival can only have misled him if he chose that very cell.
      if (to == pending.cell) [[unlikely]] {
        to = choose_step(state.grid, from, approach);
      }
      state.santas.cell(santa) = to;
      state.grid[from] = Occupant::kEmpty;
      pending = {to, occupant_of(santa)};
    }
  }
  state.grid[pending.cell] = pending.occupant;
}

/// Some Santa must be on the board.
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
  while (state.turn < last_turn && state.alive != 0) play_turn<Kernels>(state);
}

}  // namespace gridrun::rudolph
