#pragma once

#include "core/games/shark/state.hpp"

namespace gridrun::shark {

/// A game as it was some seconds ago. No shark may be suspended.
class CycleCheckpoint {
 public:
  explicit CycleCheckpoint(const State& state) { save(state); }

  void save(const State& state);

  /// Whether the game has the same future as it had then: the same sharks, facing the same ways in the same cells, and
  /// the same scents with the same life left. A game that comes back to a state never ends.
  [[nodiscard]] bool is_repeated_in(const State& state) const;

  [[nodiscard]] int second() const { return second_; }
  [[nodiscard]] int remaining() const { return remaining_; }

 private:
  std::array<int, kMaxSharks> places_;  // set for those that remain
  decltype(State::grid) grid_;
  int second_ = 0;
  int remaining_ = 0;
};

}  // namespace gridrun::shark
