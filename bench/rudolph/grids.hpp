#pragma once

// Grids to compare with FlatGrid. core/games/rudolph/grid.hpp has their contract.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "bench/cells.hpp"
#include "core/games/rudolph/state.hpp"

namespace gridrun::rudolph {

/// The board, and one cell around it. A flight may end farther out, so its cell is checked.
template <template <class> class Cells, class Value>
class SizedGrid {
 public:
  explicit SizedGrid(int size) : size_(size), cells_(size + 2, static_cast<Value>(Occupant::kEmpty)) {}

  [[nodiscard]] Occupant get(Index cell, const auto& /*santas*/) const {
    return on_board(point_of(cell), size_) ? static_cast<Occupant>(cells_[point_of(cell)]) : Occupant::kWall;
  }
  void set(Index cell, Occupant occupant) { cells_[point_of(cell)] = static_cast<Value>(occupant); }
  [[nodiscard]] auto neighbours(Index cell, const auto& /*santas*/) const {
    return [this, cell](Index step) { return is_santa(static_cast<Occupant>(cells_[point_of(cell + step)])); };
  }

 private:
  int size_;
  Cells<Value> cells_;
};

/// There must be one.
Occupant santa_at(Index cell, const auto& santas) {
  Index santa = 0;
  while (santas.cell(santa) != cell) ++santa;
  return occupant_of(santa);
}

/// A word for each row, with a bit for each cell that has a Santa.
class Bitboard {
 public:
  explicit Bitboard(int size) : size_(size) {}

  [[nodiscard]] Occupant get(Index cell, const auto& santas) const {
    if (!on_board(point_of(cell), size_)) return Occupant::kWall;
    return has_santa(cell) ? santa_at(cell, santas) : Occupant::kEmpty;
  }
  void set(Index cell, Occupant occupant) {
    const auto [row, column] = point_of(cell);
    rows_[row] = (rows_[row] & ~(std::uint64_t{1} << column)) | std::uint64_t{is_santa(occupant)} << column;
  }
  [[nodiscard]] auto neighbours(Index cell, const auto& /*santas*/) const {
    return [this, cell](Index step) { return has_santa(cell + step); };
  }

 private:
  [[nodiscard]] bool has_santa(Index cell) const {
    return (rows_[point_of(cell).row] >> point_of(cell).column & 1U) != 0;
  }

  std::array<std::uint64_t, kGridRows> rows_{};
  int size_;
};

/// Only the Santas' own cells say where they are.
class NoGrid {
 public:
  explicit NoGrid(int size) : size_(size) {}

  [[nodiscard]] Occupant get(Index cell, const auto& santas) const {
    if (!on_board(point_of(cell), size_)) return Occupant::kWall;
    return has_santa(cell, santas) ? santa_at(cell, santas) : Occupant::kEmpty;
  }
  void set(Index cell, Occupant occupant) {
    if (!is_santa(occupant)) {
      left_ = cell;
    } else if (cell == left_) {
      left_ = 0;
    }
  }
  [[nodiscard]] auto neighbours(Index cell, const auto& santas) const {
    return [this, cell, &santas](Index step) { return has_santa(cell + step, santas); };
  }

 private:
  /// Every slot is compared, with no early exit, so that the loop is vectorised.
  [[nodiscard]] bool has_santa(Index cell, const auto& santas) const {
    int found = 0;
    for (int santa = 0; santa < kSlots; ++santa) {
      int own = 0;  // the whole slot, which is what a vector loads
      std::memcpy(&own, &santas.cell(santa), sizeof own);
      found += own == static_cast<int>(cell) ? 1 : 0;
    }
    return std::min(found, cell == left_ ? 0 : 1) > 0;
  }

  int size_;
  /// A Santa in flight still has the cell that he left, and may land on it.
  Index left_ = 0;
};

}  // namespace gridrun::rudolph
