#pragma once

#include <array>
#include <climits>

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

/// Suspends sharks that are going round a cycle, so that a turn need not move them.
///
/// A shark with no free neighbour moves on its own scent, where no one can meet it. Nobody can shorten a scent or take
/// over a scented cell, so until a neighbour's present scent fades, the shark's moves depend on no one else. If they
/// bring it back to where it is, it can be moved ahead by any number of such cycles at once. That only prolongs
/// scents that never lapse in between, which the other sharks cannot notice.
class CycleSkipper {
 public:
  /// Sharks are suspended and resumed only at multiples of this many seconds, so that the turns between are
  /// undisturbed.
  static constexpr int kInterval = 16;

  /// Resumes those whose time has come, and suspends those that can be left for an interval or more.
  void update(State& state);

  /// The second after which the next one is resumed.
  [[nodiscard]] int next_resume() const { return next_resume_; }

  /// Some shark meets no other through this second. It remains, and so does one of the others, so the game goes on.
  [[nodiscard]] int last_resume() const { return last_resume_; }

 private:
  void resume_due(State& state);

  std::array<SharkState, kMaxSharks> sharks_;  // left unset, since few are ever used
  std::array<int, kMaxSharks> resumes_;
  int count_ = 0;
  int next_resume_ = INT_MAX;
  int last_resume_ = 0;
};

}  // namespace gridrun::shark
