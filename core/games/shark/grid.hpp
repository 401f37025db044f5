#pragma once

// What the kernels ask of a grid, and the grid that gridrun uses. bench/shark/grids.hpp has others.

#include <array>
#include <concepts>
#include <cstdint>
#include <cstring>

#include "core/games/shark/directions.hpp"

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

/// The marks up, left, right and down from a cell, which is their order in memory.
using Neighbours = std::array<Mark, 4>;

/// A cell is a number from cell_of(), which a grid may keep wherever it likes. It is always on the board.
template <class G>
concept Grid = std::copyable<G> && requires(G grid, const G read_only, Index cell, Mark mark) {
  // A board of this side, whose marks are 0.
  G(kMaxSize);
  { read_only.get(cell) } -> std::same_as<Mark>;
  grid.set(cell, mark);
  // One that is off the board is kWall.
  { read_only.neighbours(cell) } -> std::same_as<Neighbours>;
};

/// A mark for each cell of the largest board and of the wall around it, sheared as the cells are.
class FlatGrid {
 public:
  explicit FlatGrid(int size) {
    for (int i = 1; i <= size; ++i) {
      marks_[cell_of({0, i})] = marks_[cell_of({size + 1, i})] = kWall;
      marks_[cell_of({i, 0})] = marks_[cell_of({i, size + 1})] = kWall;
    }
  }

  [[nodiscard]] Mark get(Index cell) const { return marks_[cell]; }
  void set(Index cell, Mark mark) { marks_[cell] = mark; }
  [[nodiscard]] Neighbours neighbours(Index cell) const {
    Neighbours around;
    std::memcpy(around.data(), up_and_left(cell), sizeof around / 2);
    std::memcpy(&around[2], right_and_down(cell), sizeof around / 2);
    return around;
  }

  // For vector loads.
  [[nodiscard]] const Mark* up_and_left(Index cell) const { return &marks_[cell - kStride - 1]; }
  [[nodiscard]] const Mark* right_and_down(Index cell) const { return &marks_[cell + kStride]; }

 private:
  alignas(64) std::array<Mark, std::size_t{kGridRows} * kStride> marks_{};
};

}  // namespace gridrun::shark
