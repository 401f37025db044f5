#include "core/shark/engine.hpp"

#include <algorithm>

#include "core/shark/game.hpp"
#include "core/shark/repeats.hpp"
#include "core/shark/sleepers.hpp"
#include "core/shark/turn.hpp"
#include "core/text/append.hpp"

namespace gridrun::shark {
namespace {

/// With short scents, sharks that never meet settle into short loops. Returns the seconds played.
int play_until_repeat(const Engine& engine, State& state, int last_second) {
  // Looking seldom keeps it cheap. A loop whose length does not divide this is found at a multiple of it.
  constexpr int kSecondsBetweenLooks = 12;
  engine.play_through(state, std::min(kSecondsBetweenLooks, last_second));
  State milestone = state;
  while (state.second < last_second && state.remaining > 1) {
    engine.play_through(state, std::min(state.second + kSecondsBetweenLooks, last_second));
    if (same_future(milestone, state)) break;
    if (state.second >= 2 * milestone.second || state.remaining < milestone.remaining) milestone = state;
  }
  return state.second;
}

/// With long scents, sharks spend most of their time trapped. Returns the seconds in which any was awake.
int play_with_sleepers(const Engine& engine, State& state, int last_second) {
  Sleepers sleepers;
  int played = 0;
  while (state.second < last_second && state.remaining > 1) {
    sleepers.change_shift(state);
    const int start = state.second;
    if (state.swimming == 0) {
      state.second = sleepers.next_waking();
    } else {
      engine.play_through(state, std::min(start + Sleepers::kShift, last_second));
      played += state.second - start;
    }
  }
  return played;
}

}  // namespace

Engine engine_for(Isa isa) {
  return select_kernels(isa,
                        Engine{Isa::kPortable, swim<PortableKernels, State>, play_through<PortableKernels, State>});
}

Outcome play(const Setup& setup, int last_second, const PlayOptions& options) {
  if (options.skip && on_both_colours(setup)) return {kNever, {.skipped = last_second}};

  State state(setup);
  const Engine engine = engine_for(options.isa);
  int played = 0;
  if (!options.skip) {
    engine.play_through(state, last_second);
    played = state.second;
  } else {
    // Either driver is exact for any scent. This is only where one starts to save more than the other.
    constexpr int kLongScent = 48;
    played = (setup.scent_life < kLongScent ? play_until_repeat : play_with_sleepers)(engine, state, last_second);
  }
  const bool ended = state.remaining == 1;
  return {ended ? state.second : kNever, {played, (ended ? state.second : last_second) - played}};
}

TurnCount Game::solve(const Setup& setup, const PlayOptions& options, std::string& answer) {
  const Outcome outcome = play(setup, last_second(options.judge), options);
  append_numbers(answer, {&outcome.ending, 1});
  return outcome.turns;
}

}  // namespace gridrun::shark
