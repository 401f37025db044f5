#pragma once

#include "core/games/rudolph/rules.hpp"
#include "core/sim/reference_base.hpp"
#include "gridrun/solve.hpp"

namespace gridrun::rudolph {

/// The game of docs/rules.md, written to be read. It is the oracle for the engine, and the source of all events.
class Reference : public ReferenceBase<Reference, Position, Rulebook, EventSink> {
 public:
  /// The judges agree about this game. The rules must outlive it.
  explicit Reference(const Setup& setup, WatchedRules<Rulebook> rules = kRightRules, Judge judge = {});

 private:
  friend ReferenceBase;

  void for_each_santa(bool by_right_rule, auto visit);
  void advance();
  void charge();
  void walk(int santa);
  void throw_santa(Hit hit);
  void land(const Flight& flight, const Hit& hit);
  void move(int santa, Point to, BoardUpdate update = {});
};

}  // namespace gridrun::rudolph
