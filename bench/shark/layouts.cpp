// The product's own turn and kernels, on each layout of the state.

#include "bench/benchmarks.hpp"
#include "bench/hot_paths.hpp"
#include "bench/nested_grid.hpp"
#include "bench/shark/textbook.hpp"
#include "core/shark/engine.hpp"
#include "core/shark/turn.hpp"

namespace gridrun::shark {
namespace {

/// SharkColumns' rival: an array of structs.
class SharkStructs {
 public:
  WideSlot& cell(Index slot) { return swimmers_[slot].cell; }
  WideSlot& facing(Index slot) { return swimmers_[slot].facing; }
  [[nodiscard]] int rank(Index slot) const { return swimmers_[slot].rank; }
  [[nodiscard]] int order(Index slot) const { return swimmers_[slot].priorities[swimmers_[slot].facing]; }
  [[nodiscard]] Swimmer get(Index slot) const { return swimmers_[slot]; }
  void set(Index slot, const Swimmer& swimmer) { swimmers_[slot] = swimmer; }
  void copy(Index from, Index to) { swimmers_[to] = swimmers_[from]; }

 private:
  std::array<Swimmer, kMaxSharks> swimmers_{};
};

template <class State>
struct ScalarLayout {
  struct Game {
    State state;
    int shark_count;
  };

  static Game start(const Setup& setup) { return {State(setup), setup.shark_count}; }

  static Game before_priority(const Moment& moment) {
    Game game = start(*moment.setup);
    State& state = game.state;
    state.second = moment.second;
    state.swimming = 0;
    for (int shark = 0; shark < game.shark_count; ++shark) {
      Swimmer swimmer = state.sharks.get(shark);
      swimmer.cell = cell_of(moment.sharks[shark].at);
      swimmer.facing = moment.sharks[shark].facing;
      if (!moment.sharks[shark].out) state.sharks.set(state.swimming++, swimmer);
    }
    state.remaining = state.swimming;
    for (const auto& [at, scent] : moment.scents) {
      state.grid[cell_of(at)] = mark_of(scent.left_at + state.scent_life, rank_of(scent.owner));
    }
    return game;
  }

  static Game before_collision(const Moment& moment) {
    Game game = before_priority(moment);
    swim<PortableKernels>(game.state);
    return game;
  }

  static void play(Game& game, int seconds) { play_through<PortableKernels>(game.state, seconds); }

  static int priority(Game& game, const Moment& /*moment*/) {
    swim<PortableKernels>(game.state);
    return 0;
  }

  static void collide(Game& game, const Moment& /*moment*/) { settle(game.state); }

  static bench::Picture picture(const Game& game) {
    bench::Picture picture = empty_picture(game.shark_count);
    for (int slot = 0; slot < game.state.swimming; ++slot) {
      const Swimmer swimmer = game.state.sharks.get(slot);
      add_to_picture(picture, shark_of(swimmer.rank), point_of(swimmer.cell), swimmer.facing);
    }
    return picture;
  }
};

/// What `gridrun run` uses.
struct VectorLayout : ScalarLayout<State> {
  static inline const Engine engine = engine_for(best_isa());

  static void play(Game& game, int seconds) { engine.play_through(game.state, seconds); }

  static int priority(Game& game, const Moment& /*moment*/) {
    engine.swim(game.state);
    return 0;
  }
};

}  // namespace
}  // namespace gridrun::shark

void gridrun::bench::register_shark_layouts(const UserCases& cases) {
  using namespace shark;
  const Subjects<Script> subjects = subjects_for<Script>(cases_of_game<Setup>(cases));
  register_layout<Textbook>("textbook", subjects);
  register_layout<ScalarLayout<BasicState<SharkStructs, FlatGrid>>>("aos", subjects);
  register_layout<ScalarLayout<BasicState<SharkColumns, NestedGrid>>>("soa-nested", subjects);
  register_layout<ScalarLayout<State>>("soa", subjects);
  register_layout<VectorLayout>("soa-simd", subjects);
}
