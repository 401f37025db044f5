#pragma once

namespace gridrun {

/// Specialised for each game, in GAME_view.hpp.
template <class Game>
struct View;

}  // namespace gridrun
