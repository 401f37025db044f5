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

AnySetup random_case(AnyGame game, Rng& rng, int scale) {
  return std::visit([&](auto rules) -> AnySetup { return rules.random(rng, scale); }, game);
}

Extent extent_of(const AnySetup& setup) {
  return visit_case(setup, [](auto game, const auto& own) { return game.extent(own); });
}

Situations situations_of(const AnySetup& setup) {
  return visit_case(setup, [](auto game, const auto& own) { return game.situations(own); });
}

std::span<const std::string_view> situation_names(AnyGame game) {
  return std::visit([](auto rules) { return rules.kSituations; }, game);
}

std::vector<std::string> names_of(AnyGame game, Situations situations) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < situation_names(game).size(); ++i) {
    if (situations[i]) names.emplace_back(situation_names(game)[i]);
  }
  return names;
}

void replay(const AnySetup& setup, const FrameSink& show) {
  visit_case(setup, [&](auto game, const auto& own) { game.replay(own, show); });
}

std::string text_of(const AnySetup& setup) {
  std::string text;
  visit_case(setup, [&](auto game, const auto& own) { game.write(own, text); });
  return text;
}

}  // namespace gridrun
