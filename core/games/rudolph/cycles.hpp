#pragma once

// Skips the turns of a game that has started to repeat itself.
//
// The edge of the board matters only when a hit ends beyond it, since every other move is towards another piece. So
// once the Santas are placed around Rudolph as they were a few turns ago, those turns form a cycle. Each time round it
// moves everyone by the same offset, until one of its hits would end off the board. This is common, since Rudolph
// tends to drive a crowd of Santas ahead of him.

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdint>

#include "core/games/rudolph/turn.hpp"

namespace gridrun::rudolph {

/// How many times the rows or columns in `lines`, a bit for each, can be shifted and all stay on the board.
inline int room_for(std::uint64_t lines, int shift, int size) {
  if (lines == 0) return INT_MAX;
  return room_to_shift(std::countr_zero(lines), static_cast<int>(std::bit_width(lines)) - 1, shift, size);
}

template <class Action>
void for_each_santa(std::uint32_t santas, Action action) {
  for (; santas != 0; santas &= santas - 1) action(std::countr_zero(santas));
}

/// A game as it was a few turns ago. What is seldom called is kept out of line, and so out of the loop over the turns.
template <class State>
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
  [[nodiscard, gnu::noinline]] bool is_repeated_in(const State& state) const;

  /// If so, this moves the game past the repeats that are sure to follow, up to `last_turn`. Returns the turns skipped.
  [[gnu::noinline]] int skip_cycles(State& state, int last_turn) const;

 private:
  decltype(State::santas) santas_;
  Index rudolph_;
  int turn_;
  std::uint32_t alive_;
  std::uint32_t stunned_;
  Index probe_;  // any one Santa
  Index probe_offset_;
};

template <class State>
bool CycleCheckpoint<State>::is_repeated_in(const State& state) const {
  if (state.alive != alive_ || state.hit_this_turn != stunned_) return false;
  const Index shift = state.rudolph - rudolph_;
  for (std::uint32_t rest = alive_; rest != 0; rest &= rest - 1) {
    const int santa = std::countr_zero(rest);
    if (state.santas.cell(santa) != santas_.cell(santa) + shift) return false;
  }
  return true;
}

template <class State>
int CycleCheckpoint<State>::skip_cycles(State& state, int last_turn) const {
  const int period = state.turn - turn_;
  const Point shift = point_of(state.rudolph) - point_of(rudolph_);
  const int repeats = std::min({(last_turn - state.turn) / period, room_for(state.landings.rows, shift.row, state.size),
                                room_for(state.landings.columns, shift.column, state.size)});
  if (repeats == 0) return 0;

  const Index offset = cell_of(shift * repeats);
  for_each_santa(alive_, [&](int santa) { state.grid.set(state.santas.cell(santa), Occupant::kEmpty); });
  for_each_santa(alive_, [&](int santa) {
    state.place(santa, state.santas.cell(santa) + offset);
    state.santas.base_score(santa) += repeats * (state.santas.base_score(santa) - santas_.base_score(santa));
  });
  state.rudolph += offset;
  state.turn += repeats * period;
  return repeats * period;
}

/// Ends in the same state as play_through. Returns the turns skipped.
template <class Kernels, class State>
int play_skipping(State& state, int last_turn) {
  // Few cycles are longer, and an older checkpoint would be later to notice the rest.
  constexpr int kTurnsPerCheckpoint = 12;
  int skipped = 0;
  while (state.turn < last_turn && state.alive != 0) {
    const CycleCheckpoint<State> checkpoint(state);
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
