#include "core/games/catches.hpp"

#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/sim/isa.hpp"
#include "core/sim/mistake_watch.hpp"

namespace gridrun {
namespace {

/// Plays a wrong game on, but only until its answer is known to differ or to be the same.
template <GameSimulation S>
bool ends_otherwise(typename S::Reference& wrong, const typename S::Rulebook& rules, const typename S::Answer& right) {
  typename S::Forecast forecast(rules, right);
  while (!wrong.finished()) {
    if (const std::optional<bool> differs = forecast.differs(wrong.position())) return *differs;
    wrong.play_turn();
  }
  return wrong.answer() != right;
}

/// The right game is played once, to find where each mistake diverges. A copy that is a few turns behind is brought up
/// to just before that turn, for the mistake to start from. One that never diverges costs nothing more.
template <GameSimulation S>
MistakeSet caught_by(const typename S::Setup& setup, Judge judge, MistakeSet wanted) {
  using Reference = typename S::Reference;
  constexpr int kTurnsBetweenCopies = 8;
  static constexpr typename S::Rulebook kRightRules;
  typename S::Answer right;
  S::run_engine({&setup, 1}, judge, best_isa(), /*skip=*/true, {&right, 1});

  wanted &= MistakeSet().set() >> (wanted.size() - S::mistakes().size());
  MistakeWatch watch(S::mistakes(), wanted & ~S::Forecast::harmless_in(setup, judge));
  Reference watched(setup, {kRightRules, &watch}, judge);
  // These two are assigned to again and again, so that their memory is reused.
  Reference behind = watched;
  Reference wrong = watched;
  MistakeSet caught;
  for (bool is_over = false; !is_over;) {
    behind = watched;
    behind.go_on_by(kRightRules);
    for (int turns = 0; turns < kTurnsBetweenCopies && !(is_over = watched.finished()); ++turns) watched.play_turn();
    if (is_over) static_cast<void>(watched.answer());  // the last rule to be watched

    for (const auto [mistake, turn] : watch.take_divergences()) {
      const auto& rules = S::mistakes()[mistake].rules;
      while (behind.turn() < turn - 1) behind.play_turn();
      if (turn == 0) {
        wrong = Reference(setup, rules, judge);
      } else {
        wrong = behind;
        wrong.go_on_by(rules);
      }
      caught[mistake] = ends_otherwise<S>(wrong, rules, right);
    }
    is_over = is_over || !watch.watches_any();
  }
  return caught;
}

}  // namespace

MistakeSet all_mistakes(Game game) { return MistakeSet().set() >> (MistakeSet().size() - mistake_names(game).size()); }

MistakeSet mistakes_caught_by(const AnySetup& setup, Judge judge, MistakeSet wanted) {
  MistakeSet caught =
      Games::visit(setup, [&]<class S>(S, const auto& own) { return caught_by<S>(own, judge, wanted); });
  if (judge != Judge::kEither) return caught;
  const AnyAnswer also_right = answer_to(setup, {Judge::kCodetree});
  if (also_right == answer_to(setup)) return caught;
  const std::vector<std::string_view> names = mistake_names(game_of(setup));
  for (std::size_t i = 0; i < names.size(); ++i)
    caught[i] = caught[i] && answer_to(setup, {judge, std::string(names[i])}) != also_right;
  return caught;
}

std::vector<std::string> names_of(Game game, MistakeSet mistakes) {
  const std::vector<std::string_view> catalogue = mistake_names(game);
  std::vector<std::string> names;
  names.reserve(mistakes.count());
  for (std::size_t i = 0; i < catalogue.size(); ++i) {
    if (mistakes[i]) names.emplace_back(catalogue[i]);
  }
  return names;
}

}  // namespace gridrun
