#pragma once

#include <utility>

#include "core/sim/mistake_watch.hpp"

namespace gridrun {

/// What the references share: a position, the rules that it is played by, and the end of play after the turn of a
/// crash. `Derived` has `advance()`, which plays one turn.
template <class Derived, class Position, class Rulebook, class EventSink>
class ReferenceBase {
 public:
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] int turn() const { return position_.turn; }
  [[nodiscard]] bool crashed() const { return crashed_; }
  [[nodiscard]] bool finished() const { return crashed_ || rule(&Rulebook::is_over); }

  /// `sink` is told what happens, in order.
  void play_turn(const EventSink& sink = {}) {
    sink_ = sink ? &sink : nullptr;
    static_cast<Derived*>(this)->advance();
    sink_ = nullptr;
  }

  auto play_to_end() {
    while (!finished()) play_turn();
    return answer();
  }

  [[nodiscard]] auto answer() const {
    using Answer = decltype(rule(&Rulebook::answer));
    return crashed_ ? Answer{.crashed = true} : rule(&Rulebook::answer);
  }

  /// A copy of this game that goes on by other rules.
  [[nodiscard]] Derived continued_by(const Rulebook& rules) const {
    Derived copy = static_cast<const Derived&>(*this);
    copy.rules_ = rules;
    return copy;
  }

 protected:
  ReferenceBase(Position position, WatchedRules<Rulebook> rules) : position_(std::move(position)), rules_(rules) {}

  /// Asks one rule about the present position.
  [[nodiscard]] auto rule(auto Rulebook::*which, const auto&... arguments) const {
    auto result = (rules_.rules->*which)(position_, arguments...);
    crashed_ = position_.take_crash() || crashed_;
    if (rules_.watch != nullptr) rules_.watch->compare(which, result, position_, arguments...);
    return result;
  }

  void announce(const auto& event) const {
    if (sink_ != nullptr) (*sink_)(position_, event);
  }

  Position position_;

 private:
  WatchedRules<Rulebook> rules_;
  const EventSink* sink_ = nullptr;
  mutable bool crashed_ = false;
};

}  // namespace gridrun
