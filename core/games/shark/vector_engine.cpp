// The engine with vector kernels. Compiled once for each instruction set.

#include "core/games/shark/engine.hpp"
#include "core/games/shark/turn.hpp"
#include "core/games/shark/vector_priority.hpp"

template <>
gridrun::shark::Engine gridrun::vector_kernels<gridrun::shark::Engine, gridrun::kIsa>() {
  using namespace shark;
  return {kIsa, compiled<play_through<VectorKernels, State>>, compiled<choose_cells<VectorKernels, State>>,
          compiled<enter_cells<State>>, compiled<remove_losers<State>>};
}
