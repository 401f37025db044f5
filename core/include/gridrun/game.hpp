#pragma once

// The games, and a case of any of them. A later version may add a game to each of the three lists.

#include <cstdint>
#include <variant>

#include "gridrun/rudolph.hpp"
#include "gridrun/shark.hpp"

namespace gridrun {

enum class Game : std::uint8_t { kRudolph, kShark };

using AnySetup = std::variant<rudolph::Setup, shark::Setup>;
using AnyAnswer = std::variant<rudolph::Answer, shark::Answer>;

inline Game game_of(const AnySetup& setup) { return static_cast<Game>(setup.index()); }
inline Game game_of(const AnyAnswer& answer) { return static_cast<Game>(answer.index()); }

}  // namespace gridrun
