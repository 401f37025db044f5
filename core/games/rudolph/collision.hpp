#pragma once

// The collision step: a hit, and the chain that it starts.

#include <algorithm>

#include "core/games/rudolph/state.hpp"
#include "core/sim/without_branch.hpp"

namespace gridrun::rudolph {

template <class State>
void knock_out(State& state, Index santa) {
  state.alive &= ~(1U << santa);
  state.santas.cell(santa) = kFarAway;
  state.santas.base_score(santa) += state.turn - 1;
}

/// Throws `santa` from Rudolph's cell by `power` times `step`, and pushes on those he lands on.
template <class State>
void hit(State& state, Index santa, Index step, int power) {
  state.grid.set(state.santas.cell(santa), Occupant::kEmpty);
  state.santas.base_score(santa) += power;
  state.hit_this_turn |= 1U << santa;

  // A flight past either side lands in the wall, which is wider than any flight. One past the top or the bottom of
  // the grid is, as an unsigned number, brought back to its last cell, which is wall too.
  auto cell = static_cast<Index>(std::min<std::size_t>(state.rudolph + step * power, kGridRows * kStride - 1));
  for (;; cell = opaque(cell + step)) {
    const Occupant occupant = state.occupant(cell);
    if (occupant == Occupant::kWall) return knock_out(state, santa);
    state.place(santa, cell);
    if (occupant == Occupant::kEmpty) return state.landings.add(cell);
    santa = santa_in(occupant);
  }
}

}  // namespace gridrun::rudolph
