#pragma once

// A turn of any game, for a terminal.

#include <string>
#include <string_view>

#include "batch/report/messages.hpp"
#include "core/sim/frame.hpp"

namespace gridrun {

/// In the turn of the hit, and in the one that he misses: just as the turn's sentences say.
bool is_stunned_in(const Frame& frame, const Piece& piece);

/// The turn's title and events, the board after it, and the scores if there are any.
std::string draw_turn(const Frame& frame, std::string_view game, int board_size, const Messages& messages);

}  // namespace gridrun
