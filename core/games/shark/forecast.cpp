#include "core/games/shark/forecast.hpp"

#include <algorithm>

#include "core/games/shark/definition.hpp"
#include "core/games/shark/engine.hpp"

namespace gridrun::shark {
namespace {

/// The same sharks face the same ways in the same cells, among the same scents with the same life left.
bool same_future(const Position& then, const Position& now) {
  const auto same_shark = [&](int shark) {
    return then.sharks[shark].at == now.sharks[shark].at && then.sharks[shark].facing == now.sharks[shark].facing;
  };
  if (then.remaining.size() != now.remaining.size() || !std::ranges::all_of(now.remaining, same_shark)) return false;
  const auto from_now = [](const Position& game, Point cell) {
    const Scent scent = game.scent(cell);
    return scent.blocks_through > game.turn ? Scent{scent.owner, scent.blocks_through - game.turn} : Scent();
  };
  for (int row = 1; row <= now.setup.size; ++row) {
    for (int column = 1; column <= now.setup.size; ++column) {
      if (from_now(then, {row, column}) != from_now(now, {row, column})) return false;
    }
  }
  return true;
}

/// Whether the scent that a shark leaves always blocks the next second. A new scent is shortest on a cell that has
/// none, or whose own is about to fade. The position is left as it was.
bool new_scents_last(const Rulebook& rules, Position& game) {
  const int shark = game.remaining.front();
  Scent& here = game.scent(game.sharks[shark].at);
  const Scent real = here;
  bool lasts = true;
  for (const Scent old : {Scent(), Scent{shark, game.turn}}) {
    here = old;
    lasts = lasts && rules.new_scent(game, shark).blocks_through > game.turn;
  }
  here = real;
  return lasts;
}

/// Whether each shark can move in the next second, and owns a scent that will keep its way back open.
bool all_can_move(const Position& game) {
  return std::ranges::all_of(game.remaining, [&](int shark) {
    const Point at = game.sharks[shark].at;
    const auto is_open = [&](Point cell) {
      return game.is_own(cell, shark) || game.scent(cell).blocks_through <= game.turn;
    };
    return game.is_own(at, shark) && game.scent(at).blocks_through > game.turn &&
           first_direction(game, shark, is_open) != kNoMove;
  });
}

bool are_on_both_colours(const Position& game) {
  const auto colour = [&](int shark) { return (game.sharks[shark].at.row + game.sharks[shark].at.column) % 2; };
  return std::ranges::count(game.remaining, colour(game.remaining.front()), colour) < std::ssize(game.remaining);
}

/// Every move changes a shark's chessboard colour. So while all keep moving, those on different colours never meet, and
/// two such sharks alone have no collision to get wrong.
bool keeps_all_moving(const Rulebook& rules, const Position& game) {
  const bool keeps_own_cell =
      game.remaining.size() == 2 || (rules.leaves == right::leaves && rules.scent_owner == right::scent_owner);
  return keeps_own_cell && (rules.always_moves || rules.choose_direction == right::choose_direction);
}

/// A mistake that only misreads the input plays a right game of another case, which the engine can finish.
bool only_misreads(Rulebook rules) {
  rules.read_input = right::read_input;
  return rules == kRightRules;
}

}  // namespace

MistakeSet Forecast::harmless_in(const Setup& setup, Judge judge) {
  Position start(setup, last_second(judge));
  const bool never_ends = on_both_colours(setup);
  MistakeSet harmless;
  for (std::size_t i = 0; const auto& [name, topic, rules] : Definition::mistakes()) {
    const bool starts_rightly = rules.read_input == right::read_input && rules.start_scent == right::start_scent;
    harmless[i++] = !rules.can_matter(setup) || (never_ends && starts_rightly && rules.answer == right::answer &&
                                                 keeps_all_moving(rules, start) && new_scents_last(rules, start));
  }
  return harmless;
}

Forecast::Forecast(const Rulebook& rules, const Answer& right)
    : rules_(rules), right_(right), only_misreads_(only_misreads(rules)) {}

std::optional<bool> Forecast::differs(const Position& game) {
  if (rules_.answer != right::answer) return std::nullopt;
  if (only_misreads_) return play(game.setup, game.last_second).ending != right_.ending;
  if (right_.ending != kNever) return game.turn >= right_.ending ? std::optional(true) : std::nullopt;

  // No rule of play depends on the second's number or on a faded scent, so a game that comes back to a position never
  // ends. The checkpoint moves on at each doubling of the seconds, which finds a cycle of any length.
  if (checkpoint_ && same_future(*checkpoint_, game)) return false;
  if (checkpoint_ && game.turn < 2 * checkpoint_->turn) return std::nullopt;
  checkpoint_ = game;
  const bool stay_apart = keeps_all_moving(rules_, game) && are_on_both_colours(game) && all_can_move(game) &&
                          new_scents_last(rules_, *checkpoint_);
  return stay_apart ? std::optional(false) : std::nullopt;
}

}  // namespace gridrun::shark
