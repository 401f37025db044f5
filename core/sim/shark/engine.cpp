#include "core/sim/shark/engine.hpp"

#include <algorithm>

#include "core/sim/shark/cycle_skipper.hpp"
#include "core/sim/shark/cycles.hpp"
#include "core/sim/shark/simulation.hpp"
#include "core/sim/shark/turn.hpp"

namespace gridrun::shark {
namespace {

/// With short scents, sharks that never meet fall into short cycles. Returns the seconds played.
int play_until_cycle(const Engine& engine, State& state, int last_second) {
  // Checking seldom keeps it cheap. A cycle whose length does not divide this is found at a multiple of it.
  constexpr int kSecondsBetweenChecks = 12;
  engine.play_through(state, std::min(kSecondsBetweenChecks, last_second));
  State checkpoint = state;
  while (state.second < last_second && state.remaining > 1) {
    engine.play_through(state, std::min(state.second + kSecondsBetweenChecks, last_second));
    if (same_future(checkpoint, state)) break;
    if (state.second >= 2 * checkpoint.second || state.remaining < checkpoint.remaining) checkpoint = state;
  }
  return state.second;
}

/// With long scents, sharks spend most of their time trapped. Returns the seconds in which any was active.
int play_with_cycle_skipper(const Engine& engine, State& state, int last_second) {
  CycleSkipper skipper;
  int played = 0;
  while (state.second < last_second && state.remaining > 1) {
    skipper.update(state);
    const int start = state.second;
    if (state.active == 0) {
      state.second = skipper.next_resume();
    } else {
      engine.play_through(state, std::min(start + CycleSkipper::kInterval, last_second));
      played += state.second - start;
    }
  }
  return played;
}

}  // namespace

Engine engine_for(Isa isa) {
  return select_kernels(isa, Engine{Isa::kPortable, play_through<PortableKernels, State>,
                                    choose_cells<PortableKernels, State>, enter_cells<State>, remove_losers<State>});
}

Outcome play(const Setup& setup, int last_second, const Engine& engine, bool skip) {
  if (skip && on_both_colours(setup)) return {kNever, {.skipped = last_second}};

  State state(setup);
  int played = 0;
  if (!skip) {
    engine.play_through(state, last_second);
    played = state.second;
  } else {
    // Either driver is exact for any scent. This is only where one starts to save more than the other.
    constexpr int kLongScent = 48;
    played = (setup.scent_life < kLongScent ? play_until_cycle : play_with_cycle_skipper)(engine, state, last_second);
  }
  const bool ended = state.remaining == 1;
  return {ended ? state.second : kNever, {played, (ended ? state.second : last_second) - played}};
}

TurnCount Simulation::run_engine(std::span<const Setup> setups, Judge judge, Isa isa, bool skip,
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
