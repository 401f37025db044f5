#include "core/games/shark/engine.hpp"

#include <algorithm>

#include "core/games/shark/cycles.hpp"
#include "core/games/shark/definition.hpp"
#include "core/games/shark/turn.hpp"

namespace gridrun::shark {
namespace {

/// Either driver below is exact for any scent. This is only where one starts to save more than the other.
constexpr int kLongScent = 48;

/// With short scents, sharks that never meet fall into short cycles. Returns the seconds played.
int play_until_cycle(const Engine& engine, State& state, int last_second) {
  const int start = state.second;
  // Checking seldom keeps it cheap. A cycle whose length does not divide this is found at a multiple of it.
  constexpr int kSecondsBetweenChecks = 12;
  engine.play_through(state, std::min(state.second + kSecondsBetweenChecks, last_second));
  CycleCheckpoint checkpoint(state);
  while (state.second < last_second && state.remaining > 1) {
    engine.play_through(state, std::min(state.second + kSecondsBetweenChecks, last_second));
    if (checkpoint.is_repeated_in(state)) break;
    if (state.second >= 2 * checkpoint.second() || state.remaining < checkpoint.remaining()) checkpoint.save(state);
  }
  return state.second - start;
}

/// With long scents, sharks spend most of their time trapped. Returns the seconds in which any was active.
int play_with_cycle_skipper(const Engine& engine, State& state, int last_second) {
  CycleSkipper skipper;
  int played = 0;
  while (state.second < last_second && state.remaining > 1) {
    skipper.update(state);
    if (skipper.last_resume() >= last_second) break;
    const int start = state.second;
    if (state.active == 0) {
      state.second = skipper.next_resume();
    } else {
      engine.play_through(state,
                          std::min(start - start % CycleSkipper::kInterval + CycleSkipper::kInterval, last_second));
      played += state.second - start;
    }
  }
  return played;
}

}  // namespace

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
    played = (setup.scent_life < kLongScent ? play_until_cycle : play_with_cycle_skipper)(engine, state, last_second);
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
