#pragma once

// A situation is a named corner of the rules that a case does or does not reach.

#include <bitset>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/message.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

/// A bit for each of a game's situations, in the order of its names. A name is kept once it has been released.
using Situations = std::bitset<64>;

Situations situations_of(const AnySetup& setup);
std::span<const std::string_view> situation_names(Game game);
std::vector<std::string> names_of(Game game, Situations situations);

/// Its name, or a few words in a language where that would mean nothing.
Message title_of_situation(Game game, std::string_view name);

}  // namespace gridrun
