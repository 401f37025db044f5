#pragma once

// A situation is a named corner of the rules that a case does or does not reach.

#include <bitset>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridrun/game.hpp"

namespace gridrun {

/// A bit for each of a game's situations, in the order of its names. A name is kept once it has been released.
using Situations = std::bitset<64>;

Situations situations_of(const AnySetup& setup);
std::span<const std::string_view> situation_names(Game game);
std::vector<std::string> names_of(Game game, Situations situations);

}  // namespace gridrun
