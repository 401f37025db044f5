#pragma once

// The games by name, and the way from a Game to its own code.

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "core/text/enum_names.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

inline constexpr std::array kGames{Game::kRudolph, Game::kShark};
inline constexpr std::array<std::string_view, kGames.size()> kGameNames{"rudolph", "shark"};
inline constexpr std::array<std::string_view, 3> kJudgeNames{"baekjoon", "codetree", "either"};

constexpr std::string_view name_of(Game game) { return kGameNames[static_cast<int>(game)]; }
constexpr std::string_view name_of(Judge judge) { return kJudgeNames[static_cast<int>(judge)]; }

/// Whether the judges differ over any of the game's answers.
constexpr bool depends_on_judge(Game game) { return game == Game::kShark; }

/// One layer's code for each game, in the order of Game. Each part is an empty type with static members.
template <class... Parts>
class PerGame {
 public:
  static_assert(sizeof...(Parts) == kGames.size());

  /// Calls `visitor(part)` with the game's part.
  static decltype(auto) visit(Game game, auto visitor) { return std::visit(visitor, kParts[static_cast<int>(game)]); }

  /// Calls `visitor(part, setup)` with their own types.
  static decltype(auto) visit(const AnySetup& setup, auto visitor) {
    return visit(game_of(setup), [&]<class Part>(Part part) -> decltype(auto) {
      return visitor(part, std::get<typename Part::Setup>(setup));
    });
  }

  static void for_each(auto visitor) { (visitor(Parts{}), ...); }

 private:
  static constexpr std::array<std::variant<Parts...>, sizeof...(Parts)> kParts{Parts{}...};
};

}  // namespace gridrun
