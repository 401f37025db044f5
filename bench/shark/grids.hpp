#pragma once

// Grids to compare with FlatGrid. core/games/shark/grid.hpp has their contract.

#include "bench/cells.hpp"
#include "core/games/shark/grid.hpp"

namespace gridrun::shark {

/// The board and its wall, in plain rows. A cell's number is sheared, so each look starts with a division.
template <template <class> class Cells, class Value = Mark>
class SizedGrid {
 public:
  explicit SizedGrid(int size, Value wall = kWall) : cells_(size + 2, 0) {
    for (int i = 1; i <= size; ++i)
      cells_[{0, i}] = cells_[{size + 1, i}] = cells_[{i, 0}] = cells_[{i, size + 1}] = wall;
  }

  [[nodiscard]] Value get(Index cell) const { return cells_[place_of(cell)]; }
  void set(Index cell, Value value) { cells_[place_of(cell)] = value; }
  [[nodiscard]] std::array<Value, 4> neighbours(Index cell) const {
    const auto [row, column] = place_of(cell);
    return {cells_[{row - 1, column}], cells_[{row, column - 1}], cells_[{row, column + 1}], cells_[{row + 1, column}]};
  }

 private:
  static Point place_of(Index cell) { return point_of(static_cast<std::uint16_t>(cell)); }

  Cells<Value> cells_;
};

/// A scent's owner and its last second, each in a grid of its own.
class TwoIntGrids {
 public:
  explicit TwoIntGrids(int size) : ranks_(size, rank_in(kWall)), seconds_(size, blocks_through(kWall)) {}

  [[nodiscard]] Mark get(Index cell) const { return mark_of(seconds_.get(cell), ranks_.get(cell)); }
  void set(Index cell, Mark mark) {
    ranks_.set(cell, rank_in(mark));
    seconds_.set(cell, blocks_through(mark));
  }
  [[nodiscard]] Neighbours neighbours(Index cell) const {
    const std::array<int, 4> ranks = ranks_.neighbours(cell);
    const std::array<int, 4> seconds = seconds_.neighbours(cell);
    return {mark_of(seconds[0], ranks[0]), mark_of(seconds[1], ranks[1]), mark_of(seconds[2], ranks[2]),
            mark_of(seconds[3], ranks[3])};
  }

 private:
  SizedGrid<bench::FlatCells, int> ranks_;
  SizedGrid<bench::FlatCells, int> seconds_;
};

}  // namespace gridrun::shark
