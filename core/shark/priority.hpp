#pragma once

// The priority step: the direction that each shark takes.

#include <array>
#include <cstdint>

#include "core/shark/state.hpp"

namespace gridrun::shark {

/// What a shark sees: two bits for each neighbour, "my scent" below "free", in the order of the neighbours in memory.
using View = unsigned;

inline constexpr std::array<int, 4> kDirectionsInMemory{0, 2, 3, 1};  // up, left, right, down

struct Choice {
  std::int8_t step = 0;  // a difference of cells
  std::uint8_t direction = 0;
};

/// Indexed by an order and a view.
extern const std::array<std::array<Choice, 256>, kOrders.size()> kChoices;

struct PortableKernels {
  /// The view from `cell` once `second` is over.
  template <class Grid>
  static View view(const Grid& grid, int cell, int rank, int second) {
    View view = 0;
    for (int i = 0; i < 4; ++i) {
      const Mark mark = grid[cell + kCellSteps[kDirectionsInMemory[i]]];
      view |= static_cast<View>(rank_in(mark) == rank) << (2 * i);
      view |= static_cast<View>(blocks_through(mark) <= second) << (2 * i + 1);
    }
    return view;
  }
};

/// Moves and turns every shark. The grid is only read, so all choose from the same board.
template <class Kernels, class State>
void swim(State& state) {
  auto& sharks = state.sharks;
  for (int slot = 0; slot < state.swimming; ++slot) {
    const int cell = sharks.cell(slot);
    const Choice choice =
        kChoices[sharks.order(slot)][Kernels::view(state.grid, cell, sharks.rank(slot), state.second)];
    sharks.cell(slot) = static_cast<std::int16_t>(cell + choice.step);
    sharks.facing(slot) = choice.direction;
  }
}

}  // namespace gridrun::shark
