#include "batch/report/views.hpp"

#include "batch/report/rudolph_view.hpp"
#include "batch/report/shark_view.hpp"
#include "core/games.hpp"

namespace gridrun {

std::string describe_difference(std::string_view game, std::string_view expected, std::string_view got) {
  const std::optional<AnyGame> known = game_named(game);
  if (!known) return "";
  return std::visit([&]<class Game>(Game) { return View<Game>::describe_difference(expected, got); }, *known);
}

}  // namespace gridrun
