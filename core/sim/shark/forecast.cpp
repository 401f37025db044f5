#include "core/sim/shark/forecast.hpp"

#include <algorithm>

#include "core/sim/shark/engine.hpp"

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

/// Whether the scent under a shark blocks the next second, now and after every move. A new scent is shortest on a cell
/// that has none, or whose own is about to fade.
bool scents_last(const Rulebook& rules, Position game) {
  const auto lasts = [&](Scent scent) { return scent.blocks_through > game.turn; };
  const auto lasts_over = [&](Scent old) {
    const int shark = game.remaining.front();
    game.scent(game.sharks[shark].at) = old;
    return lasts(rules.new_scent(game, shark));
  };
  return std::ranges::all_of(game.remaining, [&](int shark) { return lasts(game.scent(game.sharks[shark].at)); }) &&
         lasts_over({}) && lasts_over({game.remaining.front(), game.turn});
}

/// A shark can always move while it chooses rightly, is alone in its cell, and has a scent there that keeps its way
/// back open. Every move changes its chessboard colour, and so sharks on different colours never meet.
bool keeps_colours_apart(const Rulebook& rules, const Position& game) {
  return rules.is_over == right::is_over && rules.choose_direction == right::choose_direction &&
         rules.leaves == right::leaves && rules.scent_owner == right::scent_owner && scents_last(rules, game);
}

/// A mistake that only misreads the input plays a right game of another case, which the engine can finish.
bool only_misreads(Rulebook rules) {
  rules.read_input = right::read_input;
  return rules == kRightRules;
}

}  // namespace

Forecast::Forecast(const Rulebook& rules, const Answer& right)
    : rules_(rules), right_(right), only_misreads_(only_misreads(rules)) {}

std::optional<bool> Forecast::differs(const Position& game) {
  if (rules_.answer != right::answer) return std::nullopt;
  if (only_misreads_) return play(game.setup, game.last_second).ending != right_.ending;
  if (right_.ending != kNever) return game.turn >= right_.ending ? std::optional(true) : std::nullopt;

  if (!checkpoint_ && on_both_colours(game.setup) && keeps_colours_apart(rules_, game)) return false;

  // No rule of play depends on the second's number or on a faded scent, so a game that comes back to a position never
  // ends. The checkpoint moves on at each doubling of the seconds, which finds a cycle of any length.
  if (checkpoint_ && same_future(*checkpoint_, game)) return false;
  if (!checkpoint_ || game.turn >= 2 * checkpoint_->turn) checkpoint_ = game;
  return std::nullopt;
}

}  // namespace gridrun::shark
