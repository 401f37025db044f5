#pragma once

#include "core/sim/geometry.hpp"
#include "core/sim/rng.hpp"
#include "gridrun/rudolph.hpp"

namespace gridrun::rudolph {

/// All of a case but where its pieces stand.
struct Shape {
  int size = kMinSize;
  int turns = 1;
  int santa_count = 1;
  int rudolph_power = 1;
  int santa_power = 1;
  /// The side of a square that all the Santas start in, or 0 for the whole board. It must have room for Rudolph too.
  int cluster = 0;
};

Shape random_shape(Rng& rng, int scale);
Setup random_setup(Rng& rng, const Shape& shape);

}  // namespace gridrun::rudolph
