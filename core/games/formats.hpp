#pragma once

#include "core/games/rudolph/format.hpp"
#include "core/games/shark/format.hpp"

namespace gridrun {

using Formats = PerGame<rudolph::Format, shark::Format>;

}  // namespace gridrun
