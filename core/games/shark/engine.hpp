#pragma once

#include "core/games/shark/state.hpp"
#include "core/sim/isa.hpp"

namespace gridrun::shark {

/// The entry points of the engine as compiled for one instruction set.
struct Engine {
  Isa isa;
  void (*play_through)(State&, int last_second);

  // The steps of a turn, each alone, for the benchmarks.
  void (*choose_cells)(State&);
  bool (*enter_cells)(State&);
  void (*remove_losers)(State&);
};

Engine engine_for(Isa isa);

struct Outcome {
  int ending = kNever;
  TurnCount turns;
};

/// The second at which the game ends, if that is no later than `last_second`, which may be past any judge's.
Outcome play(const Setup& setup, int last_second, const Engine& engine = engine_for(best_isa()), bool skip = true);

}  // namespace gridrun::shark
