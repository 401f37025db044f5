#include "core/sim/rudolph/engine.hpp"

#include "core/sim/rudolph/cycles.hpp"
#include "core/sim/rudolph/simulation.hpp"

namespace gridrun::rudolph {

Engine engine_for(Isa isa) {
  return select_kernels(isa,
                        Engine{Isa::kPortable, play_through<PortableKernels, State>, play_skipping<PortableKernels>,
                               charge<PortableKernels, State>, walk<State>, hit<State>});
}

TurnCount Simulation::run_engine(std::span<const Setup> setups, Judge /*judge*/, Isa isa, bool skip,
                                 std::span<Answer> answers) {
  const Engine engine = engine_for(isa);
  TurnCount turns;
  for (std::size_t i = 0; i < setups.size(); ++i) {
    State state(setups[i]);
    int skipped = 0;
    if (skip) {
      skipped = engine.play_skipping(state, setups[i].turns);
    } else {
      engine.play_through(state, setups[i].turns);
    }
    turns += {state.turn - skipped, skipped};
    answers[i] = {.scores = std::vector<int>(state.santa_count)};
    for (int santa = 0; santa < state.santa_count; ++santa) answers[i].scores[santa] = state.score(santa);
  }
  return turns;
}

}  // namespace gridrun::rudolph
