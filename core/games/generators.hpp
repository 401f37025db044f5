#pragma once

#include "core/games/rudolph/generator.hpp"
#include "core/games/shark/generator.hpp"

namespace gridrun {

using Generators = PerGame<rudolph::Generator, shark::Generator>;

}  // namespace gridrun
