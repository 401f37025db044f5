#pragma once

#include "core/sim/shark/state.hpp"

namespace gridrun::shark {

/// Whether the two states have the same future: the same sharks, facing the same ways in the same cells, and the same
/// scents with the same life left. A game that comes back to a state never ends. No shark may be suspended.
bool same_future(const State& earlier, const State& later);

}  // namespace gridrun::shark
