#pragma once

#include <array>
#include <climits>

#include "core/games/shark/state.hpp"

namespace gridrun::shark {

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
