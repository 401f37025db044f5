#pragma once

// Skips the turns of a game that has started to repeat itself.
//
// The edge of the board matters only when a hit ends beyond it, since every other move is towards another piece. So
// once the Santas are placed around Rudolph as they were a few turns ago, those turns form a cycle. Each time round it
// moves everyone by the same offset, until one of its hits would end off the board. This is common, since Rudolph
// tends to drive a crowd of Santas ahead of him.

#include <bit>
#include <cstdint>

#include "core/games/rudolph/turn.hpp"

namespace gridrun::rudolph {

/// A game as it was a few turns ago.
class CycleCheckpoint {
 public:
  /// Starts the state's record of landings afresh. Some Santa must be on the board.
  explicit CycleCheckpoint(State& state)
      : santas_(state.santas),
        rudolph_(state.rudolph),
        turn_(state.turn),
        alive_(state.alive),
        stunned_(state.hit_this_turn),
        probe_(std::countr_zero(state.alive)),
        probe_offset_(state.santas.cell(probe_) - state.rudolph) {
    state.landings = {};
  }

  /// A first check, cheap enough for every turn.
  [[nodiscard]] bool resembles(const State& state) const {
    return ((state.hit_this_turn ^ stunned_) | ((state.santas.cell(probe_) - state.rudolph) ^ probe_offset_)) == 0;
  }

  /// Whether everyone stands, and is stunned, as he was then, as seen from Rudolph.
  [[nodiscard]] bool is_repeated_in(const State& state) const;

  /// If so, this moves the game past the repeats that are sure to follow, up to `last_turn`. Returns the turns skipped.
  int skip_cycles(State& state, int last_turn) const;

 private:
  SantaColumns santas_;
  Index rudolph_;
  int turn_;
  std::uint32_t alive_;
  std::uint32_t stunned_;
  Index probe_;  // any one Santa
  Index probe_offset_;
};

/// Ends in the same state as play_through. Returns the turns skipped.
template <class Kernels>
int play_skipping(State& state, int last_turn) {
  // Few cycles are longer, and an older checkpoint would be later to notice the rest.
  constexpr int kTurnsPerCheckpoint = 12;
  int skipped = 0;
  while (state.turn < last_turn && state.alive != 0) {
    const CycleCheckpoint checkpoint(state);
    const int stale_after = std::min(state.turn + kTurnsPerCheckpoint, last_turn);
    while (state.turn < stale_after && state.alive != 0) {
      play_turn<Kernels>(state);
      if (checkpoint.resembles(state) && checkpoint.is_repeated_in(state)) [[unlikely]] {
        skipped += checkpoint.skip_cycles(state, last_turn);
        break;
      }
    }
  }
  return skipped;
}

}  // namespace gridrun::rudolph
