#pragma once

#include "core/play_options.hpp"
#include "core/sim/rudolph/state.hpp"

namespace gridrun::rudolph {

/// The entry points of the engine as compiled for one instruction set.
struct Engine {
  Isa isa;
  int (*target)(const State&);
  void (*play_through)(State&, int last_turn);
  int (*play_skipping)(State&, int last_turn);
};

Engine engine_for(Isa isa);

struct Outcome {
  Scores scores{};
  TurnCount turns;
};

Outcome play(const Setup& setup, const PlayOptions& options);

}  // namespace gridrun::rudolph
