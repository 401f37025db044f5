#pragma once

#include "core/games/rudolph/lane_state.hpp"
#include "core/games/rudolph/state.hpp"
#include "core/sim/isa.hpp"

namespace gridrun::rudolph {

/// The entry points of the engine as compiled for one instruction set.
struct Engine {
  Isa isa;
  void (*play_through)(State&, int last_turn);
  int (*play_skipping)(State&, int last_turn);

  // The steps of a turn, each alone, for the benchmarks and the tests.
  Index (*charge)(State&);
  void (*walk)(State&);
  void (*hit)(State&, Index santa, Index step, int power);

  LaneEngine in_lanes;
};

Engine engine_for(Isa isa);

}  // namespace gridrun::rudolph
