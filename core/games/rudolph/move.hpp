#pragma once

// The move step: the Santas' walk towards Rudolph.

#include <bit>
#include <cstdint>

#include "core/games/rudolph/approach.hpp"
#include "core/games/rudolph/collision.hpp"

namespace gridrun::rudolph {

/// The first free cell of the approach, or `from`.
template <class Grid>
Index choose_step(const Grid& grid, Index from, const Approach& approach) {
  Index to = from;
  for (const Index cell : {from + approach.second, from + approach.first}) {
    to = without_branch(grid[cell] == Occupant::kEmpty, cell, to);
  }
  return to;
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

}  // namespace gridrun::rudolph
