
#include "core/games/generators.hpp"
#include "core/text/misuse.hpp"

namespace gridrun {

AnySetup random_case(Game game, Rng& rng, int scale) {
  return Generators::visit(game, [&](auto generator) -> AnySetup { return generator.random(rng, scale); });
}

AnySetup random_small_case(Game game, Rng& rng) {
  return Generators::visit(game, [&](auto generator) -> AnySetup { return generator.random_small(rng); });
}

AnySetup random_setup(Game game, std::uint64_t seed, int scale) {
  if (scale < 0 || scale > kLargestScale) refuse_call("random_setup: expected a scale from 0 to 100");
  Rng rng(seed);
  return random_case(game, rng, scale);
}

Situations situations_of(const AnySetup& setup) {
  return Generators::visit(setup, [](auto generator, const auto& own) { return generator.situations(own); });
}

std::span<const std::string_view> situation_names(Game game) {
  return Generators::visit(game, [](auto generator) { return generator.kSituations; });
}

Message title_of_situation(Game game, std::string_view name) {
  return message(std::string(name_of(game)).append(".title.").append(name));
}

std::vector<std::string> names_of(Game game, Situations situations) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < situation_names(game).size(); ++i) {
    if (situations[i]) names.emplace_back(situation_names(game)[i]);
  }
  return names;
}

}  // namespace gridrun
