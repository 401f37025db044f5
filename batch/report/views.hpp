#pragma once

// A game's view holds its wording. These are the only parts of batch/ that name a game.

#include <string>
#include <string_view>

namespace gridrun {

/// What is worth adding when a wrong answer and the right one are shown side by side. May be empty.
std::string describe_difference(std::string_view game, std::string_view expected, std::string_view got);

}  // namespace gridrun
