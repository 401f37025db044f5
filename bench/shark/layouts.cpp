// The product's own turn and kernels, on each layout of the state.

#include "bench/benchmarks.hpp"
#include "bench/hot_paths.hpp"
#include "bench/nested_grid.hpp"
#include "bench/shark/lanes.hpp"
#include "bench/shark/state_snapshot.hpp"
#include "bench/shark/textbook.hpp"
#include "core/games/shark/engine.hpp"
#include "core/games/shark/turn.hpp"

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
  void set(Index slot, const SharkState& shark) { sharks_[slot] = shark; }
  void copy(Index from, Index to) { sharks_[to] = sharks_[from]; }

 private:
  std::array<SharkState, kMaxSharks> sharks_{};
};

template <class State>
struct ScalarLayout {
  struct WholeGame {
    State state;
    int shark_count;
  };

  static WholeGame start(const Played& game) { return {State(game.setup), game.setup.shark_count}; }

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
      state.grid[cell_of(at)] = mark_of(scent.blocks_through, rank_of(scent.owner));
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

  static void play(WholeGame& game, const Played& recorded) {
    play_through<PortableKernels>(game.state, recorded.calls);
  }
  static void priority(WholeGame& game, const Call& /*call*/) { choose_cells<PortableKernels>(game.state); }
  static void move(WholeGame& game, const Call& /*call*/) { benchmark::DoNotOptimize(enter_cells(game.state)); }
  static void collide(WholeGame& game, const Call& /*call*/) { remove_losers(game.state); }

  static bench::Snapshot snapshot(const WholeGame& game) { return snapshot_of_state(game.state, game.shark_count); }
};

/// What `gridrun run` uses.
struct VectorLayout : ScalarLayout<State> {
  static inline const Engine engine = engine_for(best_isa());

  static void play(WholeGame& game, const Played& recorded) { engine.play_through(game.state, recorded.calls); }
  static void priority(WholeGame& game, const Call& /*call*/) { engine.choose_cells(game.state); }
  static void move(WholeGame& game, const Call& /*call*/) { engine.enter_cells(game.state); }
  static void collide(WholeGame& game, const Call& /*call*/) { engine.remove_losers(game.state); }
};

}  // namespace
}  // namespace gridrun::shark

void gridrun::bench::register_shark_layouts(const UserCases& cases) {
  using namespace shark;
  std::optional<std::vector<Setup>> own = cases_of_game<Setup>(cases);
  if (const std::size_t settled = own ? std::erase_if(*own, on_both_colours) : 0; settled > 0)
    fmt::print(stderr, "{} shark cases were left out: their sharks are on both colours, so no turn is played\n",
               settled);
  const Workloads<CallRecorder> workloads = workloads_for<CallRecorder>(own);
  register_layout<Textbook>("textbook", workloads);
  register_layout<ScalarLayout<BasicState<SharkStructs, FlatGrid>>>("aos", workloads);
  register_layout<ScalarLayout<BasicState<SharkColumns, NestedGrid>>>("soa-nested", workloads);
  register_layout<ScalarLayout<State>>("soa", workloads);
  register_layout<VectorLayout>("soa-simd", workloads);
  if (best_isa() != Isa::kPortable) register_layout<LaneLayout>("soa-lanes", workloads);
}
