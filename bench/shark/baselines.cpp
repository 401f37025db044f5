// The control, and the layouts that gridrun plays on.

#include "bench/layouts.hpp"
#include "bench/shark/scalar.hpp"
#include "bench/shark/textbook.hpp"
#include "core/games/shark/definition.hpp"
#include "core/games/shark/engine.hpp"

namespace gridrun::shark {
namespace {

/// What `gridrun run` uses.
struct VectorLayout : ScalarLayout<FlatGrid> {
  static inline const Engine engine = engine_for(best_isa());

  static void play(WholeGame& game, int last_second) { engine.play_through(game.state, last_second); }
  static void priority(WholeGame& game, const Call& /*call*/) { engine.choose_cells(game.state); }
  static void move(WholeGame& game, const Call& /*call*/) { engine.enter_cells(game.state); }
  static void collide(WholeGame& game, const Call& /*call*/) { engine.remove_losers(game.state); }
  static void solve(std::span<const Setup> setups, std::span<Answer> answers) {
    Definition::run_engine(setups, Judge::kBaekjoon, engine.isa, /*skip=*/true, answers);
  }
};

}  // namespace
}  // namespace gridrun::shark

void gridrun::bench::add_shark_baselines(Layouts& first, Layouts& last) {
  using namespace shark;
  first.add<Textbook>("textbook",
                      "The control: objects, priority queues, a linked list in each cell, and no shortcuts.");
  first.add<ScalarLayout<FlatGrid>>(
      "soa",
      "An array for each field of the sharks, and a flat, sheared grid of 32-bit marks that fits the largest board.");
  last.add<VectorLayout>("soa-simd", "As soa, with vector instructions within one game.");
  (best_isa() == Isa::kPortable ? first : last).entries.back().is_product = true;
}
