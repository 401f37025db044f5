#pragma once

// The collision step: a hit, and the chain that it starts.

#include "core/rudolph/state.hpp"

namespace gridrun::rudolph {

template <class State>
void knock_out(State& state, int santa) {
  state.standing &= ~(1U << santa);
  state.santas.cell(santa) = kParked;
  state.santas.banked(santa) += state.turn - 1;
}

/// Throws `santa` from Rudolph's cell, and pushes on those he lands on.
template <class State>
void hit(State& state, int santa, Point direction, int power) {
  state.grid[state.santas.cell(santa)] = kEmpty;
  state.santas.banked(santa) += power;
  state.hit_this_turn |= 1U << santa;

  // A flight can clear the wall, so it is checked by coordinates. A push is one cell, and meets the wall.
  const Point landing = point_of(state.rudolph) + direction * power;
  if (!on_board(landing, state.size)) return knock_out(state, santa);

  const int step = cell_of(direction);
  for (int cell = cell_of(landing);; cell += step) {
    const int occupant = state.grid[cell];
    if (occupant == kWall) return knock_out(state, santa);
    state.place(santa, cell);
    if (occupant == kEmpty) return;
    santa = occupant - 1;
  }
}

}  // namespace gridrun::rudolph
