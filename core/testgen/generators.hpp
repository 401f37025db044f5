#pragma once

#include "core/testgen/rudolph/generator.hpp"
#include "core/testgen/shark/generator.hpp"

namespace gridrun {

using Generators = PerGame<rudolph::Generator, shark::Generator>;

}  // namespace gridrun
