#pragma once

// The list of games, and the calls that work on a case of any of them.

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "core/game.hpp"
#include "core/rudolph/game.hpp"
#include "core/shark/game.hpp"

namespace gridrun {

template <GameRules... Games>
struct GameList {
  using Game = std::variant<Games...>;
  using Setup = std::variant<typename Games::Setup...>;

  static constexpr std::array<Game, sizeof...(Games)> kAll{Games{}...};
  static constexpr std::array<std::string_view, sizeof...(Games)> kNames{Games::kName...};
};

using Games = GameList<rudolph::Game, shark::Game>;

/// A game, as a value; and a valid case of any game. Both have the game's place in the list as their `index()`.
using AnyGame = Games::Game;
using AnySetup = Games::Setup;

inline AnyGame game_of(const AnySetup& setup) { return Games::kAll[setup.index()]; }
inline std::string_view name_of(AnyGame game) { return Games::kNames[game.index()]; }
std::optional<AnyGame> game_named(std::string_view name);

/// Calls `visitor(game, setup)` with their own types.
template <class Visitor>
decltype(auto) visit_case(const AnySetup& setup, Visitor visitor) {
  return std::visit(
      [&]<class Game>(Game game) -> decltype(auto) { return visitor(game, std::get<typename Game::Setup>(setup)); },
      game_of(setup));
}

/// Appends the answer.
TurnCount solve(const AnySetup& setup, const PlayOptions& options, std::string& answer);
std::string answer_to(const AnySetup& setup, const PlayOptions& options = {});
int answer_size(const AnySetup& setup);

AnySetup random_case(AnyGame game, Rng& rng, int scale);
Extent extent_of(const AnySetup& setup);

Situations situations_of(const AnySetup& setup);
std::span<const std::string_view> situation_names(AnyGame game);
std::vector<std::string> names_of(AnyGame game, Situations situations);

void replay(const AnySetup& setup, const FrameSink& show);

/// The case in the judge's exact form.
std::string text_of(const AnySetup& setup);

}  // namespace gridrun
