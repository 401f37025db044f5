#include "core/games.hpp"

namespace gridrun {

std::optional<AnyGame> game_named(std::string_view name) {
  for (const AnyGame game : Games::kAll) {
    if (name_of(game) == name) return game;
  }
  return std::nullopt;
}

TurnCount solve(const AnySetup& setup, const PlayOptions& options, std::string& answer) {
  return visit_case(setup, [&](auto game, const auto& own) { return game.solve(own, options, answer); });
}

std::string answer_to(const AnySetup& setup, const PlayOptions& options) {
  std::string answer;
  solve(setup, options, answer);
  return answer;
}

int answer_size(const AnySetup& setup) {
  return visit_case(setup, [](auto game, const auto& own) { return game.answer_size(own); });
}

AnySetup random_case(AnyGame game, Dice& dice, int scale) {
  return std::visit([&](auto rules) -> AnySetup { return rules.random(dice, scale); }, game);
}

std::string text_of(const AnySetup& setup) {
  std::string text;
  visit_case(setup, [&](auto game, const auto& own) { game.write(own, text); });
  return text;
}

}  // namespace gridrun
