#include "core/games/rudolph/engine.hpp"

#include "core/games/rudolph/cycles.hpp"
#include "core/games/rudolph/definition.hpp"
#include "core/games/rudolph/lane_scheduler.hpp"

namespace gridrun::rudolph {

Engine engine_for(Isa isa) {
  return select_kernels(
      isa, Engine{Isa::kPortable, play_through<PortableKernels, State>, play_skipping<PortableKernels, State>,
                  charge<PortableKernels, State>, walk<State>, hit<State>});
}

TurnCount Definition::run_engine(std::span<const Setup> setups, Judge /*judge*/, Isa isa, bool skip,
                                 std::span<Answer> answers) {
  const Engine engine = engine_for(isa);
  std::vector<LaneGame> games(setups.begin(), setups.end());
  const TurnCount turns = play_in_lanes(games, engine, skip);
  for (std::size_t i = 0; i < setups.size(); ++i)
    answers[i] = {.scores = {games[i].scores.begin(), games[i].scores.begin() + setups[i].santa_count}};
  return turns;
}

}  // namespace gridrun::rudolph
