// The engine with vector kernels. Compiled once for each instruction set.

#include "core/games/rudolph/cycles.hpp"
#include "core/games/rudolph/engine.hpp"
#include "core/games/rudolph/lane_turn.hpp"
#include "core/games/rudolph/vector_priority.hpp"

template <>
gridrun::rudolph::Engine gridrun::vector_kernels<gridrun::rudolph::Engine, gridrun::kIsa>() {
  using namespace rudolph;
  return {kIsa,
          compiled<play_through<VectorKernels, State>>,
          compiled<play_skipping<VectorKernels, State>>,
          compiled<charge<VectorKernels, State>>,
          compiled<walk<State>>,
          compiled<hit<State>>,
          lane_engine()};
}
