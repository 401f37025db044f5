#pragma once

#include <array>
#include <cstdint>

#include "core/games/rudolph/grid.hpp"
#include "core/sim/wide_slot.hpp"

namespace gridrun::rudolph {

/// The Santas' columns are padded to a whole number of vectors.
inline constexpr int kSlots = 32;

/// Where unused slots and Santas who are out are kept: farther from every cell of the board than any two of those
/// are from each other, so the target search needs no mask.
inline constexpr int kFarAway = cell_of({120, 120});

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

template <class Santas, Grid<Santas> Board>
struct BasicState {
  explicit BasicState(const Setup& setup)
      : grid(setup.size),
        size(setup.size),
        santa_count(setup.santa_count),
        rudolph_power(setup.rudolph_power),
        santa_power(setup.santa_power),
        rudolph(cell_of(setup.rudolph)),
        alive((1U << setup.santa_count) - 1) {
    for (int santa = 0; santa < kSlots; ++santa) santas.cell(santa) = kFarAway;
    for (int santa = 0; santa < santa_count; ++santa) place(santa, cell_of(setup.santas[santa]));
  }

  void place(Index santa, Index cell) {
    santas.cell(santa) = cell;
    grid.set(cell, occupant_of(santa));
  }

  [[nodiscard]] Occupant occupant(Index cell) const { return grid.get(cell, santas); }

  /// A Santa earns one point in every turn until he is out, so those points are added to his base score only when he
  /// leaves.
  [[nodiscard]] int score(int santa) const {
    return santas.base_score(santa) + ((alive >> santa & 1U) != 0 ? turn : 0);
  }

  Santas santas;
  Board grid;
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
