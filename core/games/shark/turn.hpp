#pragma once

// The fast turn, for any layout of the state and any kernels.

#include <array>
#include <span>

#include "core/games/shark/collision.hpp"
#include "core/games/shark/move.hpp"
#include "core/games/shark/priority.hpp"

namespace gridrun::shark {

/// A state whose few active sharks are copied out of the columns. With their count known, the loops over them are
/// unrolled and their fields stay in registers. Most turns of most games have no more than four.
template <class State, int Count>
struct FewSharks {
  struct Copies {
    Index& cell(Index slot) { return cells[slot]; }
    Index& facing(Index slot) { return facings[slot]; }
    [[nodiscard]] int rank(Index slot) const { return all[slot].rank; }
    [[nodiscard]] int order(Index slot) const { return all[slot].priorities[facings[slot]]; }

    std::array<Index, Count> cells;
    std::array<Index, Count> facings;
    std::span<const SharkState, Count> all;
  };

  static constexpr int active = Count;  // NOLINT(readability-identifier-naming): a member of every state
  Copies sharks;
  decltype(State::grid)& grid;
  int scent_life;
  int second;
};

/// Plays on until `last_second` is over or some sharks share a cell. Returns whether they do.
template <class Kernels, class State>
bool play_until_collision(State& state, int last_second) {
  while (state.second < last_second) {
    choose_cells<Kernels>(state);
    if (enter_cells(state)) return true;
  }
  return false;
}

template <class Kernels, int Count, class State>
bool play_few(State& state, int last_second) {
  std::array<SharkState, Count> sharks;
  FewSharks<State, Count> few{{{}, {}, sharks}, state.grid, state.scent_life, state.second};
  for (int slot = 0; slot < Count; ++slot) {
    sharks[slot] = state.sharks.get(slot);
    few.sharks.cell(slot) = sharks[slot].cell;
    few.sharks.facing(slot) = sharks[slot].facing;
  }
  const bool collided = play_until_collision<Kernels>(few, last_second);
  for (int slot = 0; slot < Count; ++slot) {
    state.sharks.cell(slot) = few.sharks.cell(slot);
    state.sharks.facing(slot) = few.sharks.facing(slot);
  }
  state.second = few.second;
  return collided;
}

/// Plays on until `last_second` is over or one shark remains.
template <class Kernels, class State>
void play_through(State& state, int last_second) {
  while (state.second < last_second && state.remaining > 1) {
    const bool collided = state.active == 1   ? play_few<Kernels, 1>(state, last_second)
                          : state.active == 2 ? play_few<Kernels, 2>(state, last_second)
                          : state.active == 3 ? play_few<Kernels, 3>(state, last_second)
                          : state.active == 4 ? play_few<Kernels, 4>(state, last_second)
                                              : play_until_collision<Kernels>(state, last_second);
    if (collided) remove_losers(state);
  }
}

}  // namespace gridrun::shark
