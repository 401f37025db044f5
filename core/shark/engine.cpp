#include "core/shark/engine.hpp"

#include <span>

#include "core/shark/game.hpp"
#include "core/shark/turn.hpp"
#include "core/text/append.hpp"

namespace gridrun::shark {
namespace {

/// Every move changes a shark's chessboard colour, so sharks that start on different colours never meet.
bool on_both_colours(const Setup& setup) {
  const auto colour = [](const Shark& shark) { return (shark.row + shark.column) % 2; };
  return std::ranges::any_of(std::span(setup.sharks).first(setup.shark_count),
                             [&](const Shark& shark) { return colour(shark) != colour(setup.sharks[0]); });
}

}  // namespace

Engine engine_for(Isa isa) {
  return select_kernels(isa,
                        Engine{Isa::kPortable, swim<PortableKernels, State>, play_through<PortableKernels, State>});
}

Outcome play(const Setup& setup, int last_second, const PlayOptions& options) {
  if (options.skip && on_both_colours(setup)) return {kNever, {.skipped = last_second}};

  State state(setup);
  engine_for(options.isa).play_through(state, last_second);
  return {state.remaining == 1 ? state.second : kNever, {.played = state.second}};
}

TurnCount Game::solve(const Setup& setup, const PlayOptions& options, std::string& answer) {
  const Outcome outcome = play(setup, last_second(options.judge), options);
  append_numbers(answer, {&outcome.ending, 1});
  return outcome.turns;
}

}  // namespace gridrun::shark
