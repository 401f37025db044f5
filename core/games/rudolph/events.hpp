#pragma once

// What happens in a turn. Each event is announced just before it takes effect.

#include <functional>
#include <variant>

#include "core/games/rudolph/position.hpp"

namespace gridrun::rudolph {

struct Charge {
  int target = 0;
  Point to;
};

/// A step onto Rudolph's cell is followed by a Hit, and the Santa flies from where he stood.
struct Step {
  int santa = 0;
  Point to;
};

struct Stay {
  int santa = 0;
};

/// A stunned Santa misses his step.
struct Rest {
  int santa = 0;
};

/// A Santa's flight after a hit, or his push by another.
struct Flight {
  int santa = 0;
  Point to;  // may be off the board
  Point direction;
  bool pushed = false;

  friend bool operator==(const Flight&, const Flight&) = default;
};

struct Hit {
  int santa = 0;
  bool by_rudolph = false;
  Point direction;
  int power = 0;
  Point to;  // may be off the board
};

struct Push {
  int santa = 0;
  int by = 0;
  Point to;  // may be off the board
};

struct Out {
  int santa = 0;
  bool pushed = false;
};

/// Only under a mistake: the Santa is still in the cell that he should have left.
struct Held {
  int santa = 0;
};

using Event = std::variant<Charge, Step, Stay, Rest, Hit, Push, Out, Held>;
using EventSink = std::function<void(const Position&, const Event&)>;

}  // namespace gridrun::rudolph
