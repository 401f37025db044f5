#pragma once

#include "core/sim/rudolph/simulation.hpp"
#include "core/sim/shark/simulation.hpp"

namespace gridrun {

using Simulations = PerGame<rudolph::Simulation, shark::Simulation>;

}  // namespace gridrun
