// The product's own turn and kernels, on each layout of the state.

#include "bench/benchmarks.hpp"
#include "bench/hot_paths.hpp"
#include "bench/nested_grid.hpp"
#include "bench/rudolph/lanes.hpp"
#include "bench/rudolph/state_snapshot.hpp"
#include "bench/rudolph/textbook.hpp"
#include "core/games/rudolph/engine.hpp"
#include "core/games/rudolph/turn.hpp"

namespace gridrun::rudolph {
namespace {

/// SantaColumns' rival: an array of structs.
class SantaStructs {
 public:
  WideSlot& cell(Index santa) { return santas_[santa].cell; }
  [[nodiscard]] const WideSlot& cell(Index santa) const { return santas_[santa].cell; }
  int& base_score(Index santa) { return santas_[santa].base_score; }
  [[nodiscard]] int base_score(Index santa) const { return santas_[santa].base_score; }

 private:
  struct Santa {
    WideSlot cell;
    int base_score = 0;
  };

  alignas(64) std::array<Santa, kSlots> santas_{};
};

template <class State>
struct ScalarLayout {
  static State start(const Played& game) { return State(game.setup); }

  static State before_priority(const Call& call) {
    State state(call.before.board);
    for (int santa = 0; santa < state.santa_count; ++santa) {
      if (!on_board(call.before.board.santas[santa], state.size)) knock_out(state, santa);
    }
    state.grid[cell_of({})] = Occupant::kWall;  // where those who are out were put
    state.hit_last_turn = ~call.before.walkers;
    return state;
  }
  static State before_move(const Call& call) { return before_priority(call); }
  static State before_collision(const Call& call) { return before_priority(call); }

  static void play(State& state, const Played& game) { play_through<PortableKernels>(state, game.calls); }
  static void priority(State& state, const Call& /*call*/) { charge<PortableKernels>(state); }
  static void move(State& state, const Call& /*call*/) { walk(state); }
  static void collide(State& state, const Call& call) {
    hit(state, call.before.victim, cell_of(call.before.direction), call.before.power);
  }

  static bench::Snapshot snapshot(const State& state) { return snapshot_of_state(state); }
};

/// What `gridrun run` uses for the games that it does not play in lanes.
struct VectorLayout : ScalarLayout<State> {
  static inline const Engine engine = engine_for(best_isa());

  static void play(State& state, const Played& game) { engine.play_through(state, game.calls); }
  static void priority(State& state, const Call& /*call*/) { engine.charge(state); }
  static void move(State& state, const Call& /*call*/) { engine.walk(state); }
  static void collide(State& state, const Call& call) {
    engine.hit(state, call.before.victim, cell_of(call.before.direction), call.before.power);
  }
};

}  // namespace
}  // namespace gridrun::rudolph

void gridrun::bench::register_rudolph_layouts(const UserCases& cases) {
  using namespace rudolph;
  const Workloads<CallRecorder> workloads = workloads_for<CallRecorder>(cases_of_game<Setup>(cases));
  register_layout<Textbook>("textbook", workloads);
  register_layout<ScalarLayout<BasicState<SantaStructs, FlatGrid>>>("aos", workloads);
  register_layout<ScalarLayout<BasicState<SantaColumns, NestedGrid>>>("soa-nested", workloads);
  register_layout<ScalarLayout<State>>("soa", workloads);
  register_layout<VectorLayout>("soa-simd", workloads);
  if (best_isa() == Isa::kPortable) return;
  register_layout<LaneLayout<1024>>("soa-lanes", workloads);
  for (const auto& workload : workloads) {
    register_path<LaneLayout<64>, Path::kTurn>("soa-lanes-64", workload);
    register_path<LaneLayout<16>, Path::kTurn>("soa-lanes-16", workload);
    register_path<LaneLayout<4>, Path::kTurn>("soa-lanes-4", workload);
  }
}
