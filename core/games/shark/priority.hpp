#pragma once

// The priority step: the direction that each shark takes.

#include <array>
#include <cstdint>

#include "core/games/shark/state.hpp"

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
  static View view(const Grid auto& grid, Index cell, int rank, int second) {
    // Two marks make a word of four 15-bit lanes. A subtraction leaves a lane's spare top bit set if the lane is within
    // its limit: a rank that differs from mine by nothing, or a scent that blocks no later than `second`.
    constexpr std::uint64_t kTwice = 0x1'0000'0001;
    constexpr std::uint64_t kTopBits = 0x8000'8000'8000'8000;
    const Neighbours around = grid.neighbours(cell);
    const auto within_limits = [&](int first) {
      const std::uint64_t marks = around[first] | std::uint64_t{around[first + 1]} << 32;
      return ((mark_of(second, 0) * kTwice | kTopBits) - (marks ^ rank * kTwice)) & kTopBits;
    };
    // The product adds four shifted copies, which gather the eight bits in the top byte with no two in one place.
    constexpr std::uint64_t kGather = 1ULL << 48 | 1ULL << 33 | 1ULL << 18 | 1ULL << 3;
    return static_cast<View>((within_limits(0) >> 7 | within_limits(2) >> 3) * kGather >> 56);
  }
};

template <class Kernels, class State>
const Choice& choice_of(State& state, Index slot) {
  auto& sharks = state.sharks;
  return kChoices[sharks.order(slot)][Kernels::view(state.grid, sharks.cell(slot), sharks.rank(slot), state.second)];
}

/// Turns every shark, and gives it the cell that it is to enter. The grid is only read, so all choose from the same
/// board.
template <class Kernels, class State>
void choose_cells(State& state) {
  auto& sharks = state.sharks;
  for (Index slot = 0; slot < state.active; ++slot) {
    const Index cell = sharks.cell(slot);
    const Choice& choice = choice_of<Kernels>(state, slot);
    sharks.cell(slot) = cell + choice.step;
    sharks.facing(slot) = choice.direction;
  }
}

}  // namespace gridrun::shark
