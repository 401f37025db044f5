// The product's own turn and kernels, on each layout of the state.

#include "bench/benchmarks.hpp"
#include "bench/hot_paths.hpp"
#include "bench/nested_grid.hpp"
#include "bench/shark/textbook.hpp"
#include "core/sim/shark/engine.hpp"
#include "core/sim/shark/turn.hpp"

namespace gridrun::shark {
namespace {

/// SharkColumns' rival: an array of structs.
class SharkStructs {
 public:
  WideSlot& cell(Index slot) { return sharks_[slot].cell; }
  WideSlot& facing(Index slot) { return sharks_[slot].facing; }
  [[nodiscard]] int rank(Index slot) const { return sharks_[slot].rank; }
  [[nodiscard]] int order(Index slot) const { return sharks_[slot].priorities[sharks_[slot].facing]; }
  [[nodiscard]] SharkState get(Index slot) const { return sharks_[slot]; }
  void set(Index slot, const SharkState& shark_state) { sharks_[slot] = shark_state; }
  void copy(Index from, Index to) { sharks_[to] = sharks_[from]; }

 private:
  std::array<SharkState, kMaxSharks> sharks_{};
};

template <class State>
struct ScalarLayout {
  struct Game {
    State state;
    int shark_count;
  };

  static Game start(const Setup& setup) { return {State(setup), setup.shark_count}; }

  static Game before_priority(const CallState& before) {
    Game game = start(*before.setup);
    State& state = game.state;
    state.second = before.second;
    state.active = 0;
    for (int shark = 0; shark < game.shark_count; ++shark) {
      SharkState shark_state = state.sharks.get(shark);
      shark_state.cell = cell_of(before.sharks[shark].at);
      shark_state.facing = before.sharks[shark].facing;
      if (!before.sharks[shark].out) state.sharks.set(state.active++, shark_state);
    }
    state.remaining = state.active;
    for (const auto& [at, scent] : before.scents) {
      state.grid[cell_of(at)] = mark_of(scent.left_at + state.scent_life, rank_of(scent.owner));
    }
    return game;
  }

  static Game before_collision(const CallState& before) {
    Game game = before_priority(before);
    move_sharks<PortableKernels>(game.state);
    return game;
  }

  static void play(Game& game, int seconds) { play_through<PortableKernels>(game.state, seconds); }

  static int priority(Game& game, const CallState& /*before*/) {
    move_sharks<PortableKernels>(game.state);
    return 0;
  }

  static void collide(Game& game, const CallState& /*before*/) { resolve_collisions(game.state); }

  static bench::Snapshot snapshot(const Game& game) {
    bench::Snapshot snapshot = empty_snapshot(game.shark_count);
    for (int slot = 0; slot < game.state.active; ++slot) {
      const SharkState shark_state = game.state.sharks.get(slot);
      add_to_snapshot(snapshot, shark_of(shark_state.rank), point_of(shark_state.cell), shark_state.facing);
    }
    return snapshot;
  }
};

/// What `gridrun run` uses.
struct VectorLayout : ScalarLayout<State> {
  static inline const Engine engine = engine_for(best_isa());

  static void play(Game& game, int seconds) { engine.play_through(game.state, seconds); }

  static int priority(Game& game, const CallState& /*before*/) {
    engine.move_sharks(game.state);
    return 0;
  }
};

}  // namespace
}  // namespace gridrun::shark

void gridrun::bench::register_shark_layouts(const UserCases& cases) {
  using namespace shark;
  const Workloads<CallRecorder> workloads = workloads_for<CallRecorder>(cases_of_game<Setup>(cases));
  register_layout<Textbook>("textbook", workloads);
  register_layout<ScalarLayout<BasicState<SharkStructs, FlatGrid>>>("aos", workloads);
  register_layout<ScalarLayout<BasicState<SharkColumns, NestedGrid>>>("soa-nested", workloads);
  register_layout<ScalarLayout<State>>("soa", workloads);
  register_layout<VectorLayout>("soa-simd", workloads);
}
