#pragma once

// A game's reference makes each decision by calling a rule: a pure function in the game's Rulebook. A mistake is a
// Rulebook in which a rule has been replaced. The right rules therefore hold no trace of the wrong ones.

#include <string_view>

namespace gridrun {

template <class Rulebook>
struct Mistake {
  std::string_view name;
  Rulebook rules;
};

/// Thrown by a wrong rule at the point where a real program would crash.
struct Crash {};

inline void crash_if(bool condition) {
  if (condition) throw Crash();
}

}  // namespace gridrun
