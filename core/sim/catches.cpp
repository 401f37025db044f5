#include "core/sim/catches.hpp"

#include "core/sim/mistake_watch.hpp"
#include "core/sim/simulations.hpp"

namespace gridrun {
namespace {

/// Plays a wrong game on, but only until its answer is known to differ or to be the same.
template <GameSimulation S>
bool ends_otherwise(typename S::Reference wrong, const typename S::Rulebook& rules, const typename S::Answer& right) {
  typename S::Forecast forecast(rules, right);
  while (!wrong.finished()) {
    if (const std::optional<bool> differs = forecast.differs(wrong.position())) return *differs;
    wrong.play_turn();
  }
  return wrong.answer() != right;
}

/// The right game is played once to find where each mistake diverges. It is played again for those mistakes to start
/// from, each just before its turn. One that never diverges costs nothing more.
template <GameSimulation S>
MistakeSet caught_by(const typename S::Setup& setup, Judge judge, MistakeSet wanted) {
  using Reference = typename S::Reference;
  static constexpr typename S::Rulebook kRightRules;
  MistakeWatch watch(S::mistakes(), wanted);
  const typename S::Answer right = Reference(setup, {kRightRules, &watch}, judge).play_to_end();

  MistakeSet caught;
  Reference shared(setup, kRightRules, judge);
  for (const auto [mistake, turn] : watch.divergences()) {
    while (shared.turn() < turn - 1) shared.play_turn();
    const auto& rules = S::mistakes()[mistake].rules;
    caught[mistake] =
        ends_otherwise<S>(turn == 0 ? Reference(setup, rules, judge) : shared.continued_by(rules), rules, right);
  }
  return caught;
}

}  // namespace

MistakeSet all_mistakes(Game game) { return MistakeSet().set() >> (MistakeSet().size() - mistake_names(game).size()); }

MistakeSet mistakes_caught_by(const AnySetup& setup, Judge judge, MistakeSet wanted) {
  MistakeSet caught =
      Simulations::visit(setup, [&]<class S>(S, const auto& own) { return caught_by<S>(own, judge, wanted); });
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
