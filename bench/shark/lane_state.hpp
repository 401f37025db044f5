#pragma once

// One crowded game, with a cell of the board in each byte lane. A shark's fields lie in its cell, so a look at a
// neighbour, or a move to it, is a load at a fixed offset. A second then costs the same however many sharks there are.
//
// All the sharks must stand on one chessboard colour, which changes with every second. Rows have an odd length, so a
// cell's colour is the parity of its number, and each colour has arrays of its own, indexed by half that number.

#include <array>
#include <cstdint>

#include "core/games/shark/state.hpp"

namespace gridrun::shark {

/// The bytes of one colour's cells, with a margin for the loads that reach past the board.
class CellBytes {
 public:
  static constexpr int kMostCells = 256;

  std::uint8_t& operator[](Index half) { return bytes_[kMargin + half]; }
  const std::uint8_t& operator[](Index half) const { return bytes_[kMargin + half]; }
  void fill(std::uint8_t value) { bytes_.fill(value); }

 private:
  static constexpr int kMargin = 64;
  alignas(64) std::array<std::uint8_t, kMargin + kMostCells + kMargin> bytes_{};
};

/// One colour has no more than 200 cells, so every shark's rank fits a byte and is above 0. It is its own inverse.
constexpr std::uint8_t lane_rank_of(int shark) { return static_cast<std::uint8_t>(255 - shark); }

/// Directions are bits here: 1 is up, 2 down, 4 left and 8 right.
struct ColourColumns {
  /// Puts a shark there, without its scent.
  void place(Index half, int index, const Shark& shark);

  CellBytes ranks;    // 255 less the shark's index; 0 where there is none
  CellBytes facings;  // 0 where there is none
  /// For each facing, and then for the present one: the directions, best first, in two bits each from the lowest.
  std::array<CellBytes, 4> orders;
  CellBytes order;

  CellBytes owners;
  CellBytes stamps;  // 1 more than the second in which the scent was left; 0 for none, and kWallStamp off the board
};

inline constexpr std::uint8_t kWallStamp = 255;
/// The last whose stamp is below the wall's.
inline constexpr int kLastLaneSecond = kWallStamp - 2;

struct LaneState {
  explicit LaneState(const Setup& setup);

  /// The same game, for the scalar engine.
  [[nodiscard]] State as_state(const Setup& setup) const;

  [[nodiscard]] int number_of(Point at) const { return (at.row - 1) * width + at.column - 1; }

  /// For each direction, what to add to the index of a cell of colour `from` for its neighbour's.
  [[nodiscard]] std::array<Index, 4> offsets(int from) const {
    return {from - (width + 1) / 2, from + (width - 1) / 2, from - 1, from};
  }

  std::array<ColourColumns, 2> colours;
  CellBytes choices;  // the direction that each shark takes; 0 where there is none
  int width;
  int cells;  // of one colour
  int scent_life;
  int colour;  // that the sharks stand on
  int second = 0;
  int remaining;
  int unconfined;  // those that found a free cell in the last second
};

/// The lane engine, as compiled for one instruction set.
struct LaneEngine {
  int lanes = 0;  // 0 if there is none
  void (*play_second)(LaneState&) = nullptr;

  // The steps of a turn, each alone, for the benchmarks.
  void (*choose_directions)(LaneState&) = nullptr;
  void (*find_winners)(LaneState&) = nullptr;
  void (*move_winners)(LaneState&) = nullptr;
};

}  // namespace gridrun::shark
