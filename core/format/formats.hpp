#pragma once

#include "core/format/rudolph/format.hpp"
#include "core/format/shark/format.hpp"

namespace gridrun {

using Formats = PerGame<rudolph::Format, shark::Format>;

}  // namespace gridrun
