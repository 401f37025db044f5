#pragma once

#include <array>
#include <cstdint>

#include "core/games/shark/directions.hpp"
#include "core/sim/flat_grid.hpp"
#include "core/sim/wide_slot.hpp"

namespace gridrun::shark {

/// The grid is sheared: a step right is kStride cells and a step down is one more. Up and left are then side by side
/// in memory, as are right and down, and two loads fetch all four neighbours.
inline constexpr int kStride = kMaxSize + 2;
inline constexpr int kGridRows = 2 * kStride - 1;

constexpr int cell_of(Point point) { return (point.row + point.column) * kStride + point.row; }
constexpr Point point_of(int cell) { return {cell % kStride, cell / kStride - cell % kStride}; }

inline constexpr std::array<int, 4> kCellSteps{cell_of(kSteps[0]), cell_of(kSteps[1]), cell_of(kSteps[2]),
                                               cell_of(kSteps[3])};

/// A scent: the last second that it blocks, above its owner's rank. Nothing is ever counted down.
using Mark = std::uint32_t;

/// A lower id has a higher rank, so of the marks made on a cell in one second the winner's is the largest.
constexpr int rank_of(int shark) { return kMaxSharks - shark; }
constexpr int shark_of(int rank) { return kMaxSharks - rank; }

constexpr Mark mark_of(int blocks_through, int rank) { return static_cast<Mark>(blocks_through << 16 | rank); }
constexpr int blocks_through(Mark mark) { return static_cast<int>(mark >> 16); }
constexpr int rank_in(Mark mark) { return static_cast<int>(mark & 0xFFFF); }

/// The wall round the board is nobody's scent, and never fades.
inline constexpr Mark kWall = mark_of(INT16_MAX, 0);

/// One shark's fields, whatever the layout.
struct SharkState {
  WideSlot cell;
  WideSlot facing;
  std::int16_t rank;
  Priorities priorities;
};

/// The struct-of-arrays layout. bench/ has others with the same members.
class SharkColumns {
 public:
  WideSlot& cell(Index slot) { return cells_[slot]; }
  WideSlot& facing(Index slot) { return facings_[slot]; }
  [[nodiscard]] int rank(Index slot) const { return ranks_[slot]; }
  [[nodiscard]] int order(Index slot) const { return priorities_[slot][facings_[slot]]; }

  [[nodiscard]] SharkState get(Index slot) const {
    return {cells_[slot], facings_[slot], ranks_[slot], priorities_[slot]};
  }

  void set(Index slot, const SharkState& shark) {
    cells_[slot] = shark.cell;
    ranks_[slot] = shark.rank;
    facings_[slot] = shark.facing;
    priorities_[slot] = shark.priorities;
  }

  void copy(Index from, Index to) {
    cells_[to] = cells_[from];
    ranks_[to] = ranks_[from];
    facings_[to] = facings_[from];
    priorities_[to] = priorities_[from];
  }

 private:
  // Left unset, since most games use few of the slots.
  std::array<WideSlot, kMaxSharks> cells_;
  std::array<std::int16_t, kMaxSharks> ranks_;
  std::array<WideSlot, kMaxSharks> facings_;
  std::array<Priorities, kMaxSharks> priorities_;
};

template <class Sharks, template <class, int, int> class Grid>
struct BasicState {
  /// An empty board.
  BasicState(int size, int life) : scent_life(life) {
    for (int i = 1; i <= size; ++i) {
      grid[cell_of({0, i})] = grid[cell_of({size + 1, i})] = kWall;
      grid[cell_of({i, 0})] = grid[cell_of({i, size + 1})] = kWall;
    }
  }

  explicit BasicState(const Setup& setup) : BasicState(setup.size, setup.scent_life) {
    active = remaining = setup.shark_count;
    for (int index = 0; index < setup.shark_count; ++index) {
      const Shark& shark = setup.sharks[index];
      const int cell = cell_of(shark.at());
      sharks.set(index, {cell, shark.facing, static_cast<std::int16_t>(rank_of(index)), shark.priorities});
      grid[cell] = mark_of(scent_life, rank_of(index));
    }
  }

  /// The first `active` slots are in use, in no particular order.
  Sharks sharks;
  Grid<Mark, kGridRows, kStride> grid;
  int scent_life;
  int second = 0;  // the last one completed
  int active = 0;
  int remaining = 0;  // those active, and those that a CycleSkipper has suspended
};

using State = BasicState<SharkColumns, FlatGrid>;

}  // namespace gridrun::shark
