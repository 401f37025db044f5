#pragma once

// Skips the seconds of a game, or the moves of a shark, that have started to repeat themselves.

#include <algorithm>
#include <array>
#include <climits>

#include "core/games/shark/priority.hpp"

namespace gridrun::shark {

/// A game as it was some seconds ago. No shark may be suspended.
template <class State>
class CycleCheckpoint {
 public:
  explicit CycleCheckpoint(const State& state) : grid_(state.grid) { save_sharks(state); }

  void save(const State& state) {
    grid_ = state.grid;
    save_sharks(state);
  }

  /// Whether the game has the same future as it had then: the same sharks, facing the same ways in the same cells, and
  /// the same scents with the same life left. A game that comes back to a state never ends.
  [[nodiscard]] bool is_repeated_in(const State& state) const {
    // Slots change only when a shark leaves, so with as many sharks they hold the same ones.
    if (remaining_ != state.remaining) return false;
    for (int slot = 0; slot < state.active; ++slot) {
      if (places_[slot] != place_of(state.sharks.get(slot))) return false;
    }
    // Along the diagonals, whose cells are consecutive, so that the inner loop is vectorised.
    int difference = 0;
    for (int sum = 2; sum <= 2 * state.size; ++sum) {
      const int top = std::max(1, sum - state.size);
      const Index last = cell_of({sum - top, top});
      for (Index cell = cell_of({top, sum - top}); cell <= last; ++cell)
        difference |= from_now(grid_.get(cell), second_) ^ from_now(state.grid.get(cell), state.second);
    }
    return difference == 0;
  }

  [[nodiscard]] int second() const { return second_; }
  [[nodiscard]] int remaining() const { return remaining_; }

 private:
  static int place_of(const SharkState& shark) { return 4 * shark.cell + shark.facing; }

  /// The mark with its seconds counted from `second`; or 0 if it has faded. Signed, so that SSE2 has it.
  static int from_now(Mark mark, int second) {
    const int left = static_cast<int>(mark) - static_cast<int>(mark_of(second, 0));
    return left >= static_cast<int>(mark_of(1, 0)) ? left : 0;
  }

  void save_sharks(const State& state) {
    for (int slot = 0; slot < state.active; ++slot) places_[slot] = place_of(state.sharks.get(slot));
    second_ = state.second;
    remaining_ = state.remaining;
  }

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
  template <class State>
  void update(State& state);

  /// The second after which the next one is resumed.
  [[nodiscard]] int next_resume() const { return next_resume_; }

  /// Some shark meets no other through this second. It remains, and so does one of the others, so the game goes on.
  [[nodiscard]] int last_resume() const { return last_resume_; }

 private:
  template <class State>
  void resume_due(State& state);

  std::array<SharkState, kMaxSharks> sharks_;  // left unset, since few are ever used
  std::array<int, kMaxSharks> resumes_;
  int count_ = 0;
  int next_resume_ = INT_MAX;
  int last_resume_ = 0;
};

/// The last second for which every neighbour of `cell` is sure to be scented.
template <class State>
int enclosed_through(const State& state, int cell) {
  const Neighbours around = state.grid.neighbours(cell);
  return blocks_through(std::min({around[0], around[1], around[2], around[3]}));
}

/// Moves a shark that is in a cycle as far ahead as is sure, and returns the second that it reaches; or returns 0.
template <class State>
int move_ahead(State& state, SharkState& shark) {
  constexpr int kLongestCycle = 32;
  // Where it is after each move of the cycle.
  std::array<int, kLongestCycle> cells;
  std::array<int, kLongestCycle> facings;
  int cell = shark.cell;
  int facing = shark.facing;
  int length = 0;
  int holds_through = INT_MAX;
  do {
    holds_through = std::min(holds_through, enclosed_through(state, cell));
    if (length == kLongestCycle || holds_through < state.second + CycleSkipper::kInterval) return 0;
    const Choice choice =
        kChoices[shark.priorities[facing]][PortableKernels::view(state.grid, cell, shark.rank, state.second)];
    cells[length] = cell += choice.step;
    facings[length++] = facing = choice.direction;
  } while (cell != shark.cell || facing != shark.facing);

  // Only the marks of the last time round remain. Those before them would all have been left in time to keep the scent
  // up, since the cycle's own cells are among the neighbours that hold.
  const int resume = holds_through - holds_through % CycleSkipper::kInterval;
  const int first = std::max(resume - length, state.second);
  for (int second = first, step = (first - state.second) % length; second < resume;
       step = step + 1 == length ? 0 : step + 1) {
    shark.cell = cells[step];
    shark.facing = facings[step];
    state.grid.set(cells[step], mark_of(++second + state.scent_life, shark.rank));
  }
  return resume;
}

template <class State>
void CycleSkipper::update(State& state) {
  if (state.second == next_resume_) resume_due(state);
  for (int slot = state.active - 1; slot >= 0; --slot) {
    if (enclosed_through(state, state.sharks.cell(slot)) < state.second + kInterval) continue;
    sharks_[count_] = state.sharks.get(slot);
    resumes_[count_] = move_ahead(state, sharks_[count_]);
    if (resumes_[count_] == 0) continue;
    last_resume_ = std::max(last_resume_, resumes_[count_]);
    next_resume_ = std::min(next_resume_, resumes_[count_++]);
    state.sharks.copy(--state.active, slot);
  }
}

template <class State>
void CycleSkipper::resume_due(State& state) {
  next_resume_ = INT_MAX;
  for (int i = count_ - 1; i >= 0; --i) {
    if (resumes_[i] > state.second) {
      next_resume_ = std::min(next_resume_, resumes_[i]);
      continue;
    }
    state.sharks.set(state.active++, sharks_[i]);
    sharks_[i] = sharks_[--count_];
    resumes_[i] = resumes_[count_];
  }
}

template <class State>
using PlayThrough = void (*)(State&, int last_second);

/// With short scents, sharks that never meet fall into short cycles. Returns the seconds played.
template <class State>
int play_until_cycle(State& state, int last_second, PlayThrough<State> play_through) {
  const int start = state.second;
  // Checking seldom keeps it cheap. A cycle whose length does not divide this is found at a multiple of it.
  constexpr int kSecondsBetweenChecks = 12;
  play_through(state, std::min(state.second + kSecondsBetweenChecks, last_second));
  CycleCheckpoint<State> checkpoint(state);
  while (state.second < last_second && state.remaining > 1) {
    play_through(state, std::min(state.second + kSecondsBetweenChecks, last_second));
    if (checkpoint.is_repeated_in(state)) break;
    if (state.second >= 2 * checkpoint.second() || state.remaining < checkpoint.remaining()) checkpoint.save(state);
  }
  return state.second - start;
}

/// With long scents, sharks spend most of their time trapped. Returns the seconds in which any was active.
template <class State>
int play_with_cycle_skipper(State& state, int last_second, PlayThrough<State> play_through) {
  CycleSkipper skipper;
  int played = 0;
  while (state.second < last_second && state.remaining > 1) {
    skipper.update(state);
    if (skipper.last_resume() >= last_second) break;
    const int start = state.second;
    if (state.active == 0) {
      state.second = skipper.next_resume();
    } else {
      play_through(state, std::min(start - start % CycleSkipper::kInterval + CycleSkipper::kInterval, last_second));
      played += state.second - start;
    }
  }
  return played;
}

/// Plays on until it is known whether one shark remains by `last_second`. Returns the seconds that were played.
template <class State>
int play_skipping(State& state, int last_second, PlayThrough<State> play_through) {
  // Either way is exact for any scent. This is only where one starts to save more than the other.
  constexpr int kLongScent = 48;
  return state.scent_life < kLongScent ? play_until_cycle(state, last_second, play_through)
                                       : play_with_cycle_skipper(state, last_second, play_through);
}

}  // namespace gridrun::shark
