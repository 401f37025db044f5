#pragma once

// A game's reference makes each decision by calling a rule: a pure function in the game's Rulebook. A mistake is a
// Rulebook in which a rule has been replaced. The right rules therefore hold no trace of the wrong ones.

#include <bitset>
#include <string_view>
#include <utility>

namespace gridrun {

template <class Rulebook>
struct Mistake {
  std::string_view name;
  std::string_view topic;  // the part of the statement that it gets wrong, as a message key
  Rulebook rules;
};

/// A Rulebook's rules are function pointers, so a rule's offset in it numbers the rule.
template <class Rulebook, class Rule>
std::size_t number_of(Rule Rulebook::* rule) {
  static constexpr Rulebook kAny;
  return (reinterpret_cast<const char*>(&(kAny.*rule)) - reinterpret_cast<const char*>(&kAny)) / sizeof(Rule);
}

/// A bit for each of a game's mistakes, in the order of its catalogue.
using MistakeSet = std::bitset<128>;

/// Part of every position. Raising it is the only effect that a rule may have, and whoever asked the rule lowers it.
class CrashFlag {
 public:
  /// For a wrong rule, at the point where a real program would crash. It must still return a legal decision.
  void crash_if(bool condition) const { raised_ = raised_ || condition; }
  [[nodiscard]] bool take_crash() const { return std::exchange(raised_, false); }

 private:
  mutable bool raised_ = false;
};

}  // namespace gridrun
