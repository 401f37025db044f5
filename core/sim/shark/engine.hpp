#pragma once

#include "core/sim/isa.hpp"
#include "core/sim/shark/state.hpp"

namespace gridrun::shark {

/// The entry points of the engine as compiled for one instruction set.
struct Engine {
  Isa isa;
  void (*move_sharks)(State&);
  void (*play_through)(State&, int last_second);
};

Engine engine_for(Isa isa);

struct Outcome {
  int ending = kNever;
  TurnCount turns;
};

/// The second at which the game ends, if that is no later than `last_second`, which may be past any judge's.
Outcome play(const Setup& setup, int last_second, const Engine& engine = engine_for(best_isa()), bool skip = true);

}  // namespace gridrun::shark
