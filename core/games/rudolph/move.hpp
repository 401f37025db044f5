#pragma once

// The move step: the Santas' walk towards Rudolph.

#include <bit>
#include <cstdint>

#include "core/games/rudolph/approach.hpp"
#include "core/games/rudolph/collision.hpp"

namespace gridrun::rudolph {

/// The first free cell of the approach, or `from`.
template <class State>
Index choose_step(const State& state, Index from, const Approach& approach) {
  const auto has_santa = state.grid.neighbours(from, state.santas);
  Index to = from;
  for (const Index step : {approach.second, approach.first}) to = without_branch(!has_santa(step), from + step, to);
  return to;
}

/// A write to the grid that is yet to be made.
struct PendingWrite {
  Index cell = 0;
  Occupant occupant = Occupant::kEmpty;
};

template <class State>
void walk(State& state) {
  const Index rudolph = state.rudolph;
  const Approach* const approaches = approaches_to(rudolph);
  // A Santa's hit stuns no one else, so only a push off the board can take a later Santa out of this set.
  std::uint32_t waiting = state.alive & ~(state.hit_this_turn | state.hit_last_turn);
  // Each Santa's arrival is written only after the next one has looked. The processor holds a load back until it knows
  // the address of every earlier store, so writing it at once would make each Santa wait for the one before.
  const PendingWrite no_change{rudolph, Occupant::kEmpty};  // no Santa stays in his cell
  PendingWrite pending = no_change;
  while (waiting != 0) {
    const Index santa = opaque<unsigned>(std::countr_zero(waiting));
    waiting &= waiting - 1;
    const Index from = state.santas.cell(santa);
    const Approach& approach = approaches[from];
    if (from + approach.first == rudolph) [[unlikely]] {
      state.grid.set(pending.cell, pending.occupant);
      pending = no_change;
      hit(state, opaque(santa), from - rudolph, state.santa_power);
      waiting &= state.alive;
    } else {
      Index to = choose_step(state, from, approach);
      state.grid.set(pending.cell, pending.occupant);
      // The unwritten arrival can only have misled him if he chose that very cell.
      if (to == pending.cell) [[unlikely]] {
        to = choose_step(state, from, approach);
      }
      state.santas.cell(santa) = to;
      state.grid.set(from, Occupant::kEmpty);
      pending = {to, occupant_of(santa)};
    }
  }
  state.grid.set(pending.cell, pending.occupant);
}

}  // namespace gridrun::rudolph
