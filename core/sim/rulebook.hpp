#pragma once

// A game's reference makes each decision by calling a rule: a pure function in the game's Rulebook. A mistake is a
// Rulebook in which a rule has been replaced. The right rules therefore hold no trace of the wrong ones.

#include <bitset>
#include <string_view>

namespace gridrun {

template <class Rulebook>
struct Mistake {
  std::string_view name;
  std::string_view topic;  // the part of the statement that it gets wrong, as a message key
  Rulebook rules;
};

/// A bit for each of a game's mistakes, in the order of its catalogue.
using MistakeSet = std::bitset<128>;

/// Thrown by a wrong rule at the point where a real program would crash.
struct Crash {};

inline void crash_if(bool condition) {
  if (condition) throw Crash();
}

}  // namespace gridrun
