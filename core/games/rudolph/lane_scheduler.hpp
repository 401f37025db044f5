#pragma once

// Plays a batch in the lanes, round by round. A turn there costs about the square of the most Santas in any lane, so
// between rounds those who are out are dropped, and the games are grouped again by how many are left.

#include <array>
#include <cstdint>
#include <span>

#include "core/games/rudolph/engine.hpp"
#include "core/games/rudolph/lane_state.hpp"

namespace gridrun::rudolph {

/// A game between two rounds in the lanes.
struct LaneGame {
  LaneGame() = default;
  explicit LaneGame(const Setup& whole);

  /// The game that is left, with those on the board for its Santas.
  [[nodiscard]] Setup rest() const;

  const Setup* setup = nullptr;
  int turns_left = 0;
  LaneCell rudolph = 0;

  // Only those on the board, in the order of their ids. The cells after theirs are kOutCell.
  int count = 0;
  std::uint32_t stunned = 0;  // in the next turn; a bit for each
  std::array<LaneCell, kMaxSantas> cells{};
  std::array<std::uint8_t, kMaxSantas> santas{};

  std::array<int, kMaxSantas> scores{};  // by Santa
};

/// Puts a game in each lane. The lanes that are left over have no Santas.
void fill_block(LaneBlock& block, std::span<LaneGame* const> games, int lanes);

/// Takes a game back after a round.
void read_lane(const LaneBlock& block, int lane, LaneGame& game);

/// Plays each game to its end. Those that would leave too many lanes idle go to the scalar engine.
TurnCount play_in_lanes(std::span<LaneGame> games, const Engine& engine, bool skip);

/// Plays one game to its end on the scalar engine.
TurnCount play_alone(LaneGame& game, const Engine& engine, bool skip);

}  // namespace gridrun::rudolph
