#include "core/games/rudolph/rules.hpp"

namespace gridrun::rudolph::right {

/// The case as the program understands it.
Setup read_input(const Position& game) { return game.setup; }

/// The game ends after M turns, or when every Santa is out.
bool is_over(const Position& game) { return game.turn == game.setup.turns || game.all_out(); }

/// The nearest Santa on the board, stunned or not. A tie goes to the larger row, and then to the larger column.
int choose_target(const Position& game) {
  return game.nearest([&](int santa) { return game.distance(game.santas[santa].at); });
}

/// Straight or diagonally towards the target.
Point charge_direction(const Position& game, int target) { return step_towards(game.rudolph, game.santas[target].at); }

/// The Santas walk in the order of their ids.
int walker(const Position& /*game*/, int place) { return place; }

bool can_walk(const Position& game, int santa) { return !game.stunned(santa); }

/// To the nearest of the free neighbours that are nearer to Rudolph than he is. Of equals, the first in kSantaSteps.
/// With no such cell, kStay.
Point choose_step(const Position& game, int santa) {
  return nearer_step(game, santa, [&](Point cell) { return game.is_taken(cell); });
}

/// As many cells from Rudolph as the power, over anyone between.
Point flight_end(const Position& game, const Hit& hit) { return game.rudolph + hit.direction * hit.power; }

int points_for_hit(const Position& /*game*/, const Hit& hit) { return hit.power; }

/// For the rest of this turn and all of the next. A new hit starts that afresh.
int stunned_through(const Position& game, const Hit& /*hit*/) { return game.turn + 1; }

Landing landing(const Position& game, const Flight& flight, const Hit& /*hit*/) {
  return game.on_board(flight.to) ? Landing::kOnBoard : Landing::kOut;
}

/// With D = 1 a Santa lands on his own cell, and that is no push.
std::optional<int> landed_on(const Position& game, const Flight& flight, const Hit& /*hit*/) {
  return game.santa_at(flight.to, /*except=*/flight.santa);
}

BoardUpdate board_update(const Position& /*game*/, const Flight& /*flight*/, const Hit& /*hit*/) { return {}; }

/// One cell further in the same direction.
Flight push(const Position& /*game*/, int santa, const Flight& cause, const Hit& /*hit*/) {
  return {santa, cause.to + cause.direction, cause.direction, /*pushed=*/true};
}

/// Being pushed neither scores nor changes a stun.
Santa after_push(const Position& game, int santa, const Hit& /*hit*/) { return game.santas[santa]; }

int points_for_turn(const Position& game, int santa) { return game.santas[santa].out() ? 0 : 1; }

/// The scores by id. A Santa who is out keeps his.
Answer answer(const Position& game) {
  Answer answer;
  for (const Santa& santa : game.santas) answer.scores.push_back(santa.score);
  return answer;
}

}  // namespace gridrun::rudolph::right
