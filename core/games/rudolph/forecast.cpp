#include "core/games/rudolph/forecast.hpp"

#include "core/games/rudolph/definition.hpp"
#include "core/games/rudolph/lane_scheduler.hpp"

namespace gridrun::rudolph {
namespace {

bool only_scores_wrongly(Rulebook rules) {
  rules.points_for_hit = right::points_for_hit;
  rules.points_for_turn = right::points_for_turn;
  return rules == kRightRules;
}

/// Such a mistake plays a right game of another case, which the engine can finish.
bool only_misreads_or_reorders(Rulebook rules) {
  rules.read_input = right::read_input;
  rules.walker = right::walker;
  return rules == kRightRules;
}

/// Only the order of walking depends on the ids, so the Santas are numbered in that order.
bool differs_by_engine(const Rulebook& rules, const Position& game, const Answer& right) {
  Setup renumbered = game.setup;
  for (int place = 0; place < game.setup.santa_count; ++place)
    renumbered.santas[place] = game.setup.santas[rules.walker(game, place)];
  LaneGame played(renumbered);
  play_alone(played, engine_for(best_isa()), /*skip=*/true);
  for (int place = 0; place < game.setup.santa_count; ++place) {
    if (played.scores[place] != right.scores[rules.walker(game, place)]) return true;
  }
  return false;
}

}  // namespace

MistakeSet Forecast::harmless_in(const Setup& setup, Judge /*judge*/) {
  MistakeSet harmless;
  for (std::size_t i = 0; const auto& mistake : Definition::mistakes())
    harmless[i++] = !mistake.rules.can_matter(setup);
  return harmless;
}

Forecast::Forecast(const Rulebook& rules, const Answer& right)
    : rules_(rules),
      right_(right),
      only_scores_wrongly_(only_scores_wrongly(rules)),
      open_((1U << right.scores.size()) - 1) {}

std::optional<bool> Forecast::differs(const Position& game) {
  if (rules_.answer != right::answer) return std::nullopt;
  // Such a rule moves no one, and within one game it always gives too much or always too little.
  if (only_scores_wrongly_) return true;
  if (game.turn == 0 && only_misreads_or_reorders(rules_)) return differs_by_engine(rules_, game, right_);

  // Under any mistake a score only grows, and a Santa who is out is never hit or pushed. So a score is wrong for good
  // once it is too high, or once its Santa is out and scores no more.
  const auto lacking = [&](int santa) { return right_.scores[santa] - game.santas[santa].score; };
  bool is_wrong = false;
  for_each_in(open_, [&](int santa) { is_wrong |= lacking(santa) < 0; });
  if (rules_.points_for_turn == right::points_for_turn) {
    for_each_in(open_ & ~game.santas_on_board(), [&](int santa) { is_wrong |= lacking(santa) > 0; });
    open_ = game.santas_on_board();
  }
  if (is_wrong) return true;
  if (!game.all_out()) return std::nullopt;

  // With every Santa out, a turn that changes nothing is followed by more of the same.
  int all_lacking = 0;
  for_each_in(open_, [&](int santa) { all_lacking += lacking(santa); });
  if (rudolph_alone_at_ == game.rudolph && all_lacking_ == all_lacking) return all_lacking > 0;
  rudolph_alone_at_ = game.rudolph;
  all_lacking_ = all_lacking;
  return std::nullopt;
}

}  // namespace gridrun::rudolph
