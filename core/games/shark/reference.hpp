#pragma once

#include <vector>

#include "core/games/shark/rules.hpp"
#include "core/sim/reference_base.hpp"

namespace gridrun::shark {

/// The game of docs/rules.md, written to be read. It is the oracle for the engine, and the source of all events.
class Reference : public ReferenceBase<Reference, Position, Rulebook, EventSink> {
 public:
  /// The rules must outlive it.
  explicit Reference(const Setup& setup, WatchedRules<Rulebook> rules = kRightRules, Judge judge = {})
      : Reference(setup, rules, last_second(judge)) {}
  Reference(const Setup& setup, WatchedRules<Rulebook> rules, int last_second);

 private:
  friend ReferenceBase;

  void advance();
  void move(int shark);
  void resolve_collision(Point cell, std::vector<int>& leaving);

  std::vector<int> arrivals_;  // how many have come to each cell in this second
};

}  // namespace gridrun::shark
