#pragma once

// A turn of any game, for a terminal.

#include <string>
#include <string_view>
#include <vector>

#include "batch/report/messages.hpp"
#include "core/frame.hpp"

namespace gridrun {

/// The turn's events as sentences. A message that starts with a comma goes on with the sentence before it.
std::vector<std::string> narrate(const Frame& frame, std::string_view game, const Messages& messages);

/// The turn's title and events, the board after it, and the scores if there are any.
std::string draw_turn(const Frame& frame, std::string_view game, int board_size, const Messages& messages);

}  // namespace gridrun
