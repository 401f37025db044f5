#pragma once

#include <benchmark/benchmark.h>

#include <span>

#include "bench/shark/benched.hpp"
#include "core/games/shark/cycles.hpp"
#include "core/games/shark/turn.hpp"

namespace gridrun::shark {

/// The product's own turn, kernels and shortcuts, on any grid and any storage of the sharks.
template <Grid Board, class Sharks = SharkColumns>
struct ScalarLayout {
  using Game = Benched;
  using State = BasicState<Sharks, Board>;

  struct WholeGame {
    State state;
    int shark_count;
  };

  static WholeGame start(const Setup& setup) { return {State(setup), setup.shark_count}; }

  static WholeGame before_priority(const Call& call) {
    const CallState& before = call.before;
    WholeGame game{State(*before.setup), before.setup->shark_count};
    State& state = game.state;
    state.second = before.second;
    state.active = 0;
    for (int index = 0; index < game.shark_count; ++index) {
      SharkState shark = state.sharks.get(index);
      shark.cell = cell_of(before.sharks[index].at);
      shark.facing = before.sharks[index].facing;
      if (!before.sharks[index].out) state.sharks.set(state.active++, shark);
    }
    state.remaining = state.active;
    for (const auto& [at, scent] : before.scents) {
      state.grid.set(cell_of(at), mark_of(scent.blocks_through, rank_of(scent.owner)));
    }
    return game;
  }

  static WholeGame before_move(const Call& call) {
    WholeGame game = before_priority(call);
    priority(game, call);
    return game;
  }

  static WholeGame before_collision(const Call& call) {
    WholeGame game = before_move(call);
    move(game, call);
    return game;
  }

  // Flattened, as the product's vector kernels are, so that no layout loses by what the compiler chose to inline.
  [[gnu::flatten, gnu::noinline]] static void play_state(State& state, int last_second) {
    play_through<PortableKernels>(state, last_second);
  }
  static void play(WholeGame& game, int last_second) { play_state(game.state, last_second); }
  [[gnu::flatten]] static void priority(WholeGame& game, const Call& /*call*/) {
    choose_cells<PortableKernels>(game.state);
  }
  [[gnu::flatten]] static void move(WholeGame& game, const Call& /*call*/) {
    benchmark::DoNotOptimize(enter_cells(game.state));
  }
  [[gnu::flatten]] static void collide(WholeGame& game, const Call& /*call*/) { remove_losers(game.state); }

  static void solve(std::span<const Setup> setups, std::span<Answer> answers) {
    for (std::size_t i = 0; i < setups.size(); ++i) {
      answers[i] = {kNever};
      if (on_both_colours(setups[i])) continue;
      State state(setups[i]);
      play_skipping(state, kMaxSeconds, play_state);
      if (state.remaining == 1) answers[i] = {state.second};
    }
  }

  static bench::Snapshot snapshot(const WholeGame& game) {
    bench::Snapshot snapshot = empty_snapshot(game.shark_count);
    for (int slot = 0; slot < game.state.active; ++slot) {
      const SharkState shark = game.state.sharks.get(slot);
      add_to_snapshot(snapshot, shark_of(shark.rank), point_of(shark.cell), shark.facing);
    }
    return snapshot;
  }
};

}  // namespace gridrun::shark
