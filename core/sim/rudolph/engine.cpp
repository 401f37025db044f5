#include "core/sim/rudolph/engine.hpp"

#include "core/rudolph/game.hpp"
#include "core/sim/rudolph/cycles.hpp"
#include "core/text/append.hpp"

namespace gridrun::rudolph {

Engine engine_for(Isa isa) {
  return select_kernels(isa, Engine{Isa::kPortable, PortableKernels::target<State>,
                                    play_through<PortableKernels, State>, play_skipping<PortableKernels>});
}

Outcome play(const Setup& setup, const PlayOptions& options) {
  State state(setup);
  const Engine engine = engine_for(options.isa);
  int skipped = 0;
  if (options.skip) {
    skipped = engine.play_skipping(state, setup.turns);
  } else {
    engine.play_through(state, setup.turns);
  }

  Outcome outcome{.turns = {state.turn - skipped, skipped}};
  for (int santa = 0; santa < setup.santa_count; ++santa) outcome.scores[santa] = state.score(santa);
  return outcome;
}

TurnCount Game::solve(const Setup& setup, const PlayOptions& options, std::string& answer) {
  const Outcome outcome = play(setup, options);
  append_numbers(answer, std::span(outcome.scores).first(setup.santa_count));
  return outcome.turns;
}

}  // namespace gridrun::rudolph
