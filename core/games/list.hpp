#pragma once

// The list of the games, and the way from a Game to its own code.

#include <array>
#include <variant>

#include "core/games/rudolph/definition.hpp"
#include "core/games/rudolph/parser.hpp"
#include "core/games/shark/definition.hpp"
#include "core/games/shark/parser.hpp"

namespace gridrun {

template <GameDefinition... Definitions>
class GameList {
 public:
  static_assert(std::same_as<std::variant<typename Definitions::Setup...>, AnySetup>, "they go in the order of Game");

  static constexpr std::array kFacts{&Definitions::kFacts...};

  /// Calls `visitor(definition)`.
  static decltype(auto) visit(Game game, auto visitor) { return std::visit(visitor, kAll[static_cast<int>(game)]); }

  /// Calls `visitor(definition, setup)` with their own types.
  static decltype(auto) visit(const AnySetup& setup, auto visitor) {
    return visit(game_of(setup), [&]<class G>(G definition) -> decltype(auto) {
      return visitor(definition, std::get<typename G::Setup>(setup));
    });
  }

  static void for_each(auto visitor) { (visitor(Definitions{}), ...); }

 private:
  static constexpr std::array<std::variant<Definitions...>, sizeof...(Definitions)> kAll{Definitions{}...};
};

using Games = GameList<rudolph::Definition, shark::Definition>;

}  // namespace gridrun
