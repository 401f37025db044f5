#pragma once

#include <span>

#include "bench/rudolph/benched.hpp"
#include "core/games/rudolph/cycles.hpp"

namespace gridrun::rudolph {

/// The product's own turn, kernels and shortcuts, on any grid and any storage of the Santas.
template <class Board, class Santas = SantaColumns>
  requires Grid<Board, Santas>
struct ScalarLayout {
  using Game = Benched;
  using State = BasicState<Santas, Board>;

  static State start(const Setup& setup) { return State(setup); }

  static State before_priority(const Call& call) {
    Setup empty = call.before.board;
    empty.santa_count = 0;
    State state(empty);
    state.santa_count = call.before.board.santa_count;
    for (int santa = 0; santa < state.santa_count; ++santa) {
      if (!on_board(empty.santas[santa], state.size)) continue;
      state.place(santa, cell_of(empty.santas[santa]));
      state.alive |= 1U << santa;
    }
    state.hit_last_turn = ~call.before.walkers;
    return state;
  }
  static State before_move(const Call& call) { return before_priority(call); }
  static State before_collision(const Call& call) { return before_priority(call); }

  // Flattened, as the product's vector kernels are, so that no layout loses by what the compiler chose to inline.
  [[gnu::flatten]] static void play(State& state, int last_turn) { play_through<PortableKernels>(state, last_turn); }
  [[gnu::flatten]] static void priority(State& state, const Call& /*call*/) { charge<PortableKernels>(state); }
  [[gnu::flatten]] static void move(State& state, const Call& /*call*/) { walk(state); }
  [[gnu::flatten]] static void collide(State& state, const Call& call) {
    hit(state, call.before.victim, cell_of(call.before.direction), call.before.power);
  }

  [[gnu::flatten]] static void solve(std::span<const Setup> setups, std::span<Answer> answers) {
    solve_with(play_skipping<PortableKernels, State>, setups, answers);
  }

  static void solve_with(int (*play_whole)(State&, int), std::span<const Setup> setups, std::span<Answer> answers) {
    for (std::size_t i = 0; i < setups.size(); ++i) {
      State state(setups[i]);
      play_whole(state, setups[i].turns);
      answers[i] = {.scores = std::vector<int>(state.santa_count)};
      for (int santa = 0; santa < state.santa_count; ++santa) answers[i].scores[santa] = state.score(santa);
    }
  }

  static bench::Snapshot snapshot(const State& state) {
    const Point rudolph = point_of(state.rudolph);
    bench::Snapshot snapshot{rudolph.row, rudolph.column};
    for (int santa = 0; santa < state.santa_count; ++santa) {
      const int cell = state.santas.cell(santa);
      add_to_snapshot(snapshot, cell == kFarAway ? Point{} : point_of(cell), state.turn > 0 ? state.score(santa) : 0);
    }
    return snapshot;
  }
};

}  // namespace gridrun::rudolph
