#pragma once

// Many games side by side: each field is an array by Santa and then by game, so that a vector holds one Santa of each.

#include <array>
#include <cstdint>

#include "gridrun/rudolph.hpp"

namespace gridrun::rudolph {

/// A cell of a lane: the row less one, above the column less one, in a byte each. There is no grid.
///
/// A step is an addition of 16 bits. No flight goes farther than 50 cells, so a cell off the board always has a byte
/// above the board's last, whether or not it has borrowed from the other.
using LaneCell = std::int16_t;

constexpr LaneCell lane_cell_of(Point point) { return static_cast<LaneCell>((point.row - 1) * 256 + point.column - 1); }
constexpr Point point_of_lane_cell(LaneCell cell) { return {cell / 256 + 1, cell % 256 + 1}; }

/// Where those who are out are kept. It is farther from each cell of the board than any two of those are apart.
inline constexpr LaneCell kOutCell = lane_cell_of({121, 121});

inline constexpr int kMostLanes = 32;

/// A search among the Santas takes so many at a time. The slots that it reaches past the last are at kOutCell.
inline constexpr int kSlotsAtOnce = 4;
constexpr int searched_slots(int slots) { return (slots + kSlotsAtOnce - 1) / kSlotsAtOnce * kSlotsAtOnce; }

struct alignas(64) LaneRow : std::array<std::int16_t, kMostLanes> {};

/// The games of one round, which is a number of turns that they play together. Santas are in the order of their ids.
struct LaneBlock {
  int slots = 0;  // the most Santas of any lane
  int turn = 0;   // of the round, from 0

  LaneRow rudolph;
  LaneRow last_cell;  // of the board
  LaneRow rudolph_power;
  LaneRow santa_power;
  LaneRow turns_left;  // when the round began, less those skipped since
  LaneRow turns_played;

  std::array<LaneRow, searched_slots(kMaxSantas)> cells;
  std::array<LaneRow, kMaxSantas> wakes;  // the first turn in which he may walk
  std::array<LaneRow, kMaxSantas> gains;  // his points in this round
};

/// The lane engine, as compiled for one instruction set.
struct LaneEngine {
  int lanes = 0;  // 0 if there is none
  /// Plays on until the block has had `turns`. To skip, it must be at its turn 0.
  void (*play_round)(LaneBlock&, int turns, bool skip) = nullptr;

  // The steps of a turn, each alone, for the benchmarks.
  void (*charge)(LaneBlock&) = nullptr;
  void (*walk)(LaneBlock&) = nullptr;
  void (*hit)(LaneBlock&, const LaneRow& from, const LaneRow& step) = nullptr;
};

}  // namespace gridrun::rudolph
