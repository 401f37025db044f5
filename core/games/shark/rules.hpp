#pragma once

// The decisions of docs/rules.md, one function for each. reference.cpp puts them in order.
// `gridrun run` does not call these: the engine makes the same decisions in priority.hpp and collision.hpp.

#include <span>

#include "core/games/shark/position.hpp"
#include "gridrun/solve.hpp"

namespace gridrun::shark {

/// The last second at which an ending counts.
constexpr int last_second(Judge judge) { return judge == Judge::kCodetree ? kMaxSeconds - 1 : kMaxSeconds; }

/// Two or more sharks that have arrived in one cell, by id.
using Arrivals = std::span<const int>;

/// The first direction in the shark's priorities whose neighbour is `wanted`; or kNoMove.
int first_direction(const Position& game, int shark, auto wanted) {
  for (const int direction : game.order(shark)) {
    if (wanted(game.neighbour(shark, direction))) return direction;
  }
  return kNoMove;
}

namespace right {

Setup read_input(const Position& game);
bool is_over(const Position& game);

int choose_direction(const Position& game, int shark);
int facing_after(const Position& game, int shark, int direction);

int winner(const Position& game, Arrivals arrivals);
bool leaves(const Position& game, int loser, Arrivals arrivals);
int scent_owner(const Position& game, int winner, Arrivals arrivals);

Scent start_scent(const Position& game, int shark);
Scent new_scent(const Position& game, int shark);

Answer answer(const Position& game);

}  // namespace right

/// Each member defaults to the right rule.
struct Rulebook {
  decltype(&right::read_input) read_input = right::read_input;
  decltype(&right::is_over) is_over = right::is_over;
  decltype(&right::choose_direction) choose_direction = right::choose_direction;
  decltype(&right::facing_after) facing_after = right::facing_after;
  decltype(&right::winner) winner = right::winner;
  decltype(&right::leaves) leaves = right::leaves;
  decltype(&right::scent_owner) scent_owner = right::scent_owner;
  decltype(&right::start_scent) start_scent = right::start_scent;
  decltype(&right::new_scent) new_scent = right::new_scent;
  decltype(&right::answer) answer = right::answer;
  /// No rule. It promises that `choose_direction` never crashes, and that while each shark owns the scent of its own
  /// cell, each always moves.
  bool always_moves = false;
  /// No rule. A mistake at a limit says here which cases reach it, and is not watched in the others.
  bool (*can_matter)(const Setup&) = [](const Setup& /*setup*/) { return true; };

  friend bool operator==(const Rulebook&, const Rulebook&) = default;
};

inline constexpr Rulebook kRightRules;

}  // namespace gridrun::shark
