#pragma once

#include "core/sim/isa.hpp"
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

}  // namespace gridrun::rudolph
