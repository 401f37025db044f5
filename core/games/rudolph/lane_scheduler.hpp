#pragma once

// Plays a batch in the lanes, round by round. A turn there costs about the square of the most Santas in any lane, so
// between rounds those who are out are dropped, and the games are grouped again by how many are left.

#include <span>

#include "core/games/rudolph/engine.hpp"
#include "core/games/rudolph/lane_game.hpp"

namespace gridrun::rudolph {

/// Plays each game to its end. Those that would leave too many lanes idle go to the scalar engine.
TurnCount play_in_lanes(std::span<LaneGame> games, const Engine& engine, bool skip);

/// Plays one game to its end on the scalar engine.
TurnCount play_alone(LaneGame& game, const Engine& engine, bool skip);

}  // namespace gridrun::rudolph
