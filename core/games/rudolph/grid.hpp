#pragma once

// What the kernels ask of a grid, and the grid that gridrun uses. bench/rudolph/grids.hpp has others.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <cstring>

#include "core/sim/geometry.hpp"
#include "gridrun/rudolph.hpp"

namespace gridrun::rudolph {

/// A row is more than twice the widest board, so the difference of two cells tells their offset without ambiguity.
inline constexpr int kColumnBits = 7;
inline constexpr int kStride = 1 << kColumnBits;
inline constexpr int kGridRows = kMaxSize + 2;
static_assert(kStride > 2 * kMaxSize);

constexpr int cell_of(Point point) { return point.row * kStride + point.column; }
constexpr Point point_of(Index cell) {
  return {static_cast<int>(cell >> kColumnBits), static_cast<int>(cell & (kStride - 1))};
}

/// A cell holds a Santa's id, or one of these. Every cell that is not on the board is wall. It is an enum since a store
/// to a plain byte could change anything, and the compiler would load the whole state again after each.
enum class Occupant : std::int8_t { kEmpty = -1, kWall = 0 };

constexpr Occupant occupant_of(Index santa) { return static_cast<Occupant>(santa + 1); }
constexpr Index santa_in(Occupant occupant) { return static_cast<Index>(occupant) - 1; }
constexpr bool is_santa(Occupant occupant) { return occupant > Occupant::kWall; }

/// A cell is a number from cell_of(), which a grid may keep wherever it likes. Rudolph is not in the grid. One that
/// keeps no ids can find them in `santas`, where `santas.cell(i)` is Santa i's cell.
template <class G, class Santas>
concept Grid = std::copyable<G> && requires(G grid, const G read_only, Index cell, Index step, const Santas santas) {
  // An empty board of this side.
  G(kMaxSize);
  // The cell may be anywhere below kGridRows * kStride, and is kWall unless it is on the board.
  { read_only.get(cell, santas) } -> std::same_as<Occupant>;
  // The cell is on the board, and is given a Santa or kEmpty.
  grid.set(cell, Occupant::kEmpty);
  // For a cell on the board: a function that says whether there is a Santa a step away, which may be 0 or diagonal,
  // and may lead off the board.
  { read_only.neighbours(cell, santas)(step) } -> std::same_as<bool>;
};

/// A byte for each cell of the largest board and of the wall around it, so a look is one load and needs no check.
class FlatGrid {
 public:
  explicit FlatGrid(int size) {
    // A copy of a fixed size is a few vector stores, where a fill of `size` cells would be a call.
    std::array<Occupant, kStride / 2> empty_row{};
    std::fill_n(&empty_row[1], size, Occupant::kEmpty);
    for (int row = 1; row <= size; ++row) std::memcpy(&cells_[cell_of({row, 0})], empty_row.data(), sizeof empty_row);
  }

  [[nodiscard]] Occupant get(Index cell, const auto& /*santas*/) const { return cells_[cell]; }
  void set(Index cell, Occupant occupant) { cells_[cell] = occupant; }
  [[nodiscard]] auto neighbours(Index cell, const auto& /*santas*/) const {
    return [this, cell](Index step) { return is_santa(cells_[cell + step]); };
  }

 private:
  alignas(64) std::array<Occupant, std::size_t{kGridRows} * kStride> cells_{};
};

}  // namespace gridrun::rudolph
