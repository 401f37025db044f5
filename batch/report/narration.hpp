#pragma once

// A turn of any game, for a terminal.

#include <string>
#include <string_view>

#include "batch/report/messages.hpp"
#include "core/games/games.hpp"
#include "core/sim/frame.hpp"

namespace gridrun {

/// The turn's title and events, the board after it, and the scores if there are any.
std::string draw_turn(const Frame& frame, Game game, int board_size, const Messages& messages);

}  // namespace gridrun
