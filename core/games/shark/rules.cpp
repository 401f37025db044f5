#include "core/games/shark/rules.hpp"

namespace gridrun::shark::right {

/// The case as the program understands it.
Setup read_input(const Position& game) { return game.setup; }

bool is_over(const Position& game) { return game.remaining.size() == 1 || game.turn == game.last_second; }

/// The first neighbour with no scent, or else the first with its own. There always is one: the cell that it came from
/// is either free or still its own, and at the start one is free.
int choose_direction(const Position& game, int shark) {
  const int free = first_direction(game, shark, [&](Point cell) { return game.is_free(cell); });
  return free != kNoMove ? free : first_direction(game, shark, [&](Point cell) { return game.is_own(cell, shark); });
}

/// It faces the way that it moved.
int facing_after(const Position& /*game*/, int /*shark*/, int direction) { return direction; }

/// The lowest id stays.
int winner(const Position& /*game*/, Arrivals arrivals) { return arrivals.front(); }

/// All the others leave.
bool leaves(const Position& /*game*/, int /*loser*/, Arrivals /*arrivals*/) { return true; }

int scent_owner(const Position& /*game*/, int winner, Arrivals /*arrivals*/) { return winner; }

/// A scent left at second t blocks the moves of seconds t+1 to t+k, and replaces what was there.
Scent new_scent(const Position& game, int shark) { return {shark, game.turn + game.setup.scent_life}; }

/// Those of second 0 are like any other.
Scent start_scent(const Position& game, int shark) { return new_scent(game, shark); }

Answer answer(const Position& game) { return {game.remaining.size() == 1 ? game.turn : kNever}; }

}  // namespace gridrun::shark::right
