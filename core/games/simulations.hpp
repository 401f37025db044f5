#pragma once

#include "core/games/rudolph/simulation.hpp"
#include "core/games/shark/simulation.hpp"

namespace gridrun {

using Simulations = PerGame<rudolph::Simulation, shark::Simulation>;

}  // namespace gridrun
