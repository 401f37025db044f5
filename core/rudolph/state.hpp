#pragma once

#include <array>
#include <cstdint>

#include "core/flat_grid.hpp"
#include "core/rudolph/setup.hpp"

namespace gridrun::rudolph {

/// A row is more than twice the widest board, so the difference of two cells tells their offset without ambiguity.
inline constexpr int kColumnBits = 7;
inline constexpr int kStride = 1 << kColumnBits;
inline constexpr int kGridRows = kMaxSize + 2;

constexpr int cell_of(Point point) { return point.row * kStride + point.column; }
constexpr Point point_of(int cell) { return {cell >> kColumnBits, cell & (kStride - 1)}; }

/// The Santas' columns are padded to a whole number of vectors.
inline constexpr int kSlots = 32;

/// Where unused slots and Santas who are out are kept: farther from every cell of the board than any two of those
/// are from each other, so the target search needs no mask.
inline constexpr int kParked = cell_of({120, 120});

/// A grid cell holds a Santa's id, or one of these. The wall runs round the board.
inline constexpr std::uint8_t kEmpty = 0;
inline constexpr std::uint8_t kWall = 0xFF;

/// The struct-of-arrays layout. bench/ has others with the same members.
class SantaColumns {
 public:
  std::int16_t& cell(int santa) { return cells_[santa]; }
  [[nodiscard]] const std::int16_t& cell(int santa) const { return cells_[santa]; }
  int& banked(int santa) { return banked_[santa]; }
  [[nodiscard]] int banked(int santa) const { return banked_[santa]; }

 private:
  alignas(64) std::array<std::int16_t, kSlots> cells_{};
  std::array<int, kSlots> banked_{};
};

template <class Santas, template <class, int, int> class Grid>
struct BasicState {
  explicit BasicState(const Setup& setup)
      : size(setup.size),
        santa_count(setup.santa_count),
        rudolph_power(setup.rudolph_power),
        santa_power(setup.santa_power),
        rudolph(cell_of(setup.rudolph)),
        standing((1U << setup.santa_count) - 1) {
    for (int i = 0; i <= size + 1; ++i) {
      grid[cell_of({0, i})] = grid[cell_of({size + 1, i})] = kWall;
      grid[cell_of({i, 0})] = grid[cell_of({i, size + 1})] = kWall;
    }
    for (int santa = 0; santa < kSlots; ++santa) santas.cell(santa) = kParked;
    for (int santa = 0; santa < santa_count; ++santa) place(santa, cell_of(setup.santas[santa]));
  }

  void place(int santa, int cell) {
    santas.cell(santa) = static_cast<std::int16_t>(cell);
    grid[cell] = static_cast<std::uint8_t>(santa + 1);
  }

  /// A Santa earns one point in every turn until he is out, so those points are only banked when he leaves.
  [[nodiscard]] int score(int santa) const { return santas.banked(santa) + ((standing >> santa & 1U) != 0 ? turn : 0); }

  Santas santas;
  Grid<std::uint8_t, kGridRows, kStride> grid;
  int size;
  int santa_count;
  int rudolph_power;
  int santa_power;
  int rudolph;
  int turn = 0;
  // Sets of Santas, a bit for each.
  std::uint32_t standing;
  std::uint32_t hit_this_turn = 0;
  std::uint32_t hit_last_turn = 0;
};

using State = BasicState<SantaColumns, FlatGrid>;

}  // namespace gridrun::rudolph
