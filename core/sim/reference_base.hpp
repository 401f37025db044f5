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
  [[nodiscard]] bool finished() const { return crashed_ || rule<&Rulebook::is_over>(); }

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
    using Answer = decltype(rule<&Rulebook::answer>());
    return crashed_ ? Answer{.crashed = true} : rule<&Rulebook::answer>();
  }

  void go_on_by(const Rulebook& rules) {
    rules_ = rules;
    plain_rules_ = 0;
  }

 protected:
  ReferenceBase(Position position, WatchedRules<Rulebook> rules) : position_(std::move(position)), rules_(rules) {}

  /// Asks one rule about the present position. Most rules of any game are plain, and are called directly.
  template <auto kRule>
  [[nodiscard, gnu::always_inline]] auto rule(const auto&... arguments) const {
    constexpr auto kRight = Rulebook{}.*kRule;
    return is_plain<kRule>() ? kRight(position_, arguments...) : ask<kRule>(arguments...);
  }

  /// Whether the rule has been found to be the right one, which never crashes, with no mistake left to compare it with.
  template <auto kRule>
  [[nodiscard]] bool is_plain() const {
    return (plain_rules_ >> number_of(kRule) & 1U) != 0;
  }

  void announce(const auto& event) const {
    if (sink_ != nullptr) (*sink_)(position_, event);
  }

  Position position_;

 private:
  template <auto kRule>
  [[nodiscard]] auto ask(const auto&... arguments) const {
    const auto own = rules_.rules->*kRule;
    auto result = own(position_, arguments...);
    crashed_ = position_.take_crash() || crashed_;
    const bool is_watched = rules_.watch != nullptr && rules_.watch->compare(kRule, result, position_, arguments...);
    if (!is_watched && own == Rulebook{}.*kRule) plain_rules_ |= 1U << number_of(kRule);
    return result;
  }

  WatchedRules<Rulebook> rules_;
  mutable unsigned plain_rules_ = 0;  // a bit for each
  const EventSink* sink_ = nullptr;
  mutable bool crashed_ = false;
};

}  // namespace gridrun
