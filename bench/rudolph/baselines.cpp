// The control, and the layouts that gridrun plays on.

#include "bench/layouts.hpp"
#include "bench/rudolph/lanes.hpp"
#include "bench/rudolph/scalar.hpp"
#include "bench/rudolph/textbook.hpp"
#include "core/games/rudolph/engine.hpp"

namespace gridrun::rudolph {
namespace {

/// What `gridrun run` uses for the games that it does not play in lanes.
struct VectorLayout : ScalarLayout<FlatGrid> {
  static inline const Engine engine = engine_for(best_isa());

  static void play(State& state, int last_turn) { engine.play_through(state, last_turn); }
  static void priority(State& state, const Call& /*call*/) { engine.charge(state); }
  static void move(State& state, const Call& /*call*/) { engine.walk(state); }
  static void collide(State& state, const Call& call) {
    engine.hit(state, call.before.victim, cell_of(call.before.direction), call.before.power);
  }
  static void solve(std::span<const Setup> setups, std::span<Answer> answers) {
    solve_with(engine.play_skipping, setups, answers);
  }
};

}  // namespace
}  // namespace gridrun::rudolph

void gridrun::bench::add_rudolph_baselines(Layouts& first, Layouts& last) {
  using namespace rudolph;
  first.add<Textbook>("textbook",
                      "The control: objects, priority queues, a linked list in each cell, and no shortcuts.");
  first.add<ScalarLayout<FlatGrid>>(
      "soa", "An array for each field of the Santas, and a flat grid of bytes that fits the largest board.");
  first.entries.back().is_product = best_isa() == Isa::kPortable;
  last.add<VectorLayout>("soa-simd", "As soa, with vector instructions within one game.");
  if (best_isa() == Isa::kPortable) return;
  last.add<LaneLayout<1024>>(
      "soa-lanes",
      "A game in each lane of a vector, and no grid. Games that are too few to fill the lanes go to soa-simd.");
  last.entries.back().is_product = true;
}
