#include "core/games/shark/engine.hpp"

#include "core/games/shark/cycles.hpp"
#include "core/games/shark/definition.hpp"
#include "core/games/shark/turn.hpp"

namespace gridrun::shark {

Engine engine_for(Isa isa) {
  const Engine portable{Isa::kPortable, play_through<PortableKernels, State>, choose_cells<PortableKernels, State>,
                        enter_cells<State>, remove_losers<State>};
  // One shark's view is a matter of latency, and takes longer through AVX-512's mask registers.
  return select_kernels(without_avx512(isa), portable);
}

Outcome play(const Setup& setup, int last_second, const Engine& engine, bool skip) {
  if (skip && on_both_colours(setup)) return {kNever, {.skipped = last_second}};

  State state(setup);
  int played = 0;
  if (!skip) {
    engine.play_through(state, last_second);
    played = state.second;
  } else {
    played = play_skipping(state, last_second, engine.play_through);
  }
  const bool ended = state.remaining == 1;
  return {ended ? state.second : kNever, {played, (ended ? state.second : last_second) - played}};
}

TurnCount Definition::run_engine(std::span<const Setup> setups, Judge judge, Isa isa, bool skip,
                                 std::span<Answer> answers) {
  const Engine engine = engine_for(isa);
  TurnCount turns;
  for (std::size_t i = 0; i < setups.size(); ++i) {
    const Outcome outcome = play(setups[i], last_second(judge), engine, skip);
    answers[i] = {outcome.ending};
    turns += outcome.turns;
  }
  return turns;
}

}  // namespace gridrun::shark
