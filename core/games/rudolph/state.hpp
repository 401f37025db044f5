#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "core/sim/flat_grid.hpp"
#include "core/sim/geometry.hpp"
#include "core/sim/wide_slot.hpp"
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

/// The Santas' columns are padded to a whole number of vectors.
inline constexpr int kSlots = 32;

/// Where unused slots and Santas who are out are kept: farther from every cell of the board than any two of those
/// are from each other, so the target search needs no mask.
inline constexpr int kFarAway = cell_of({120, 120});

/// A grid cell holds a Santa's id, or one of these. Every cell that is not on the board is wall. It is an enum since
/// a store to a plain byte could change anything, and the compiler would load the whole state again after each.
enum class Occupant : std::int8_t { kEmpty = -1, kWall = 0 };

constexpr Occupant occupant_of(Index santa) { return static_cast<Occupant>(santa + 1); }
constexpr Index santa_in(Occupant occupant) { return static_cast<Index>(occupant) - 1; }
constexpr bool is_santa(Occupant occupant) { return occupant > Occupant::kWall; }

/// The struct-of-arrays layout. bench/ has others with the same members.
class SantaColumns {
 public:
  WideSlot& cell(Index santa) { return cells_[santa]; }
  [[nodiscard]] const WideSlot& cell(Index santa) const { return cells_[santa]; }
  int& base_score(Index santa) { return base_scores_[santa]; }
  [[nodiscard]] int base_score(Index santa) const { return base_scores_[santa]; }

 private:
  alignas(64) std::array<WideSlot, kSlots> cells_{};
  std::array<int, kSlots> base_scores_{};
};

/// A bit for each row, and for each column, in which a hit has ended: where the last Santa of its chain came to rest.
struct Landings {
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;

  void add(Index cell) {
    const Point point = point_of(cell);
    rows |= std::uint64_t{1} << point.row;
    columns |= std::uint64_t{1} << point.column;
  }
};

template <class Santas, template <class, int, int> class Grid>
struct BasicState {
  explicit BasicState(const Setup& setup)
      : size(setup.size),
        santa_count(setup.santa_count),
        rudolph_power(setup.rudolph_power),
        santa_power(setup.santa_power),
        rudolph(cell_of(setup.rudolph)),
        alive((1U << setup.santa_count) - 1) {
    // A copy of a fixed size is a few vector stores, where a fill of `size` cells would be a call.
    std::array<Occupant, kStride / 2> empty_row{};
    std::fill_n(&empty_row[1], size, Occupant::kEmpty);
    for (int row = 1; row <= size; ++row) std::memcpy(&grid[cell_of({row, 0})], empty_row.data(), sizeof empty_row);
    for (int santa = 0; santa < kSlots; ++santa) santas.cell(santa) = kFarAway;
    for (int santa = 0; santa < santa_count; ++santa) place(santa, cell_of(setup.santas[santa]));
  }

  void place(Index santa, Index cell) {
    santas.cell(santa) = cell;
    grid[cell] = occupant_of(santa);
  }

  /// A Santa earns one point in every turn until he is out, so those points are added to his base score only when he
  /// leaves.
  [[nodiscard]] int score(int santa) const {
    return santas.base_score(santa) + ((alive >> santa & 1U) != 0 ? turn : 0);
  }

  Santas santas;
  Grid<Occupant, kGridRows, kStride> grid;
  int size;
  int santa_count;
  int rudolph_power;
  int santa_power;
  Index rudolph;
  int turn = 0;
  // Sets of Santas, a bit for each.
  std::uint32_t alive;
  std::uint32_t hit_this_turn = 0;
  std::uint32_t hit_last_turn = 0;
  Landings landings;  // for cycles.hpp
};

using State = BasicState<SantaColumns, FlatGrid>;

}  // namespace gridrun::rudolph
