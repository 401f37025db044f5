// The lanes' kernels. Compiled once for each instruction set.

#include "bench/shark/lane_turn.hpp"

template <>
gridrun::shark::LaneEngine gridrun::vector_kernels<gridrun::shark::LaneEngine, gridrun::kIsa>() {
  return shark::lane_engine();
}
