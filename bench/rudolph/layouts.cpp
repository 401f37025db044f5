// The product's own turn and kernels, on each layout of the state.

#include "bench/benchmarks.hpp"
#include "bench/hot_paths.hpp"
#include "bench/nested_grid.hpp"
#include "bench/rudolph/textbook.hpp"
#include "core/sim/rudolph/engine.hpp"
#include "core/sim/rudolph/turn.hpp"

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
  static State start(const Setup& setup) { return State(setup); }

  static State before_priority(const CallState& before) {
    State state(before.board);
    for (int santa = 0; santa < state.santa_count; ++santa) {
      if (!on_board(before.board.santas[santa], state.size)) knock_out(state, santa);
    }
    state.grid[cell_of({})] = Occupant::kWall;  // where those who are out were put
    return state;
  }

  static State before_collision(const CallState& before) { return before_priority(before); }

  static void play(State& state, int turns) { play_through<PortableKernels>(state, turns); }

  static int priority(State& state, const CallState& before) {
    return choose_all(state, before.walkers, PortableKernels::target<State>);
  }

  static void collide(State& state, const CallState& before) {
    hit(state, before.victim, cell_of(before.direction), before.power);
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

  static int choose_all(const State& state, std::uint32_t walkers, int (*search)(const State&)) {
    const Approach* const approaches = approaches_to(state.rudolph);
    for (; walkers != 0; walkers &= walkers - 1) {
      const Index from = state.santas.cell(std::countr_zero(walkers));
      benchmark::DoNotOptimize(choose_step(state.grid, from, approaches[from]));
    }
    const Index step = step_that_hits(state);
    return code_of_target(point_of(step != 0 ? state.rudolph + step : find_target(state, search)));
  }
};

/// What `gridrun run` uses.
struct VectorLayout : ScalarLayout<State> {
  static inline const Engine engine = engine_for(best_isa());

  static void play(State& state, int turns) { engine.play_through(state, turns); }

  static int priority(State& state, const CallState& before) {
    return choose_all(state, before.walkers, engine.target);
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
}
