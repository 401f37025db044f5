#pragma once

#include <cstdint>
#include <variant>

#include "core/sim/geometry.hpp"

namespace gridrun::rudolph {

/// What set Rudolph's target apart from the runner-up.
enum class Decider : std::uint8_t { kDistance, kRow, kColumn };

struct Charge {
  int target = 0;
  int distance = 0;
  Decider decider = Decider::kDistance;
  bool target_stunned = false;
  Point from;
  Point to;
};

/// A step onto Rudolph's cell is followed by a Hit.
struct Step {
  int santa = 0;
  Point from;
  Point to;
  bool tie = false;          // another free cell was as near
  bool second_best = false;  // a nearer cell held a Santa
};

struct Stay {
  int santa = 0;
  Point at;
  bool boxed_in = false;  // every neighbour is a Santa or off the board
};

/// A stunned Santa misses his step.
struct Rest {
  int santa = 0;
  Point at;
};

struct Hit {
  int santa = 0;
  bool by_rudolph = false;
  int power = 0;
  Point from;  // Rudolph's cell
  Point to;    // may be off the board
  bool was_stunned = false;
  bool flies_over = false;
};

struct Push {
  int santa = 0;
  int by = 0;
  Point from;
  Point to;  // may be off the board
  bool stunned = false;
};

struct Out {
  int santa = 0;
  bool pushed = false;
};

using Event = std::variant<Charge, Step, Stay, Rest, Hit, Push, Out>;

}  // namespace gridrun::rudolph
