#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/sim/geometry.hpp"

namespace gridrun::shark {

struct Scent {
  int owner = 0;
  int left_at = 0;  // the second
};

/// A shark would have preferred this cell to the one it takes, had there been no scent on it.
struct TurnedAway {
  int shark = 0;
  Point cell;
  Scent scent;
  bool owner_departed = false;
};

struct Move {
  int shark = 0;
  Point from;
  Point to;
  int direction = 0;
  /// How many neighbours had its own scent, when none was free; otherwise 0.
  int own_choices = 0;
  /// The last scent that was left on `to`, faded or not.
  std::optional<Scent> last_scent;
};

struct Collision {
  Point cell;
  int winner = 0;
  std::vector<int> losers;
};

using Event = std::variant<TurnedAway, Move, Collision>;

}  // namespace gridrun::shark
