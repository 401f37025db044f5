#pragma once

#include "core/games/shark/directions.hpp"
#include "core/sim/rng.hpp"

namespace gridrun::shark {

/// All of a case but its sharks.
struct Shape {
  int size = kMinSize;
  int shark_count = kMinSharks;  // or as many as there is room for
  int scent_life = 1;
  /// Only sharks that start on one chessboard colour can all meet.
  bool one_colour = true;
};

Shape random_shape(Rng& rng, int scale);
Setup random_setup(Rng& rng, const Shape& shape);

}  // namespace gridrun::shark
