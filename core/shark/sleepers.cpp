#include "core/shark/sleepers.hpp"

#include <algorithm>

#include "core/shark/priority.hpp"

namespace gridrun::shark {
namespace {

constexpr int kLongestLap = 32;

/// The last second for which every neighbour of `cell` is sure to be scented.
int enclosed_through(const State& state, int cell) {
  Mark earliest = kWall;
  for (const int step : kCellSteps) earliest = std::min(earliest, state.grid[cell + step]);
  return blocks_through(earliest);
}

/// Moves a shark that is in a loop as far ahead as is sure, and returns the second that it reaches; or returns 0.
int move_ahead(State& state, Swimmer& swimmer) {
  std::array<Swimmer, kLongestLap> path;  // where it is after each move of a lap
  Swimmer at = swimmer;
  int lap = 0;
  int holds_through = INT_MAX;
  do {
    holds_through = std::min(holds_through, enclosed_through(state, at.cell));
    if (lap == kLongestLap || holds_through < state.second + Sleepers::kShift) return 0;
    const Choice choice =
        kChoices[at.priorities[at.facing]][PortableKernels::view(state.grid, at.cell, at.rank, state.second)];
    at.cell = at.cell + choice.step;
    at.facing = choice.direction;
    path[lap++] = at;
  } while (at.cell != swimmer.cell || at.facing != swimmer.facing);

  // Only the marks of the last lap remain. Those before them would all have been left in time to keep the scent up,
  // since the loop's own cells are among the neighbours that hold.
  const int waking = holds_through - holds_through % Sleepers::kShift;
  const int first = std::max(waking - lap, state.second);
  for (int second = first, step = (first - state.second) % lap; second < waking;
       step = step + 1 == lap ? 0 : step + 1) {
    swimmer = path[step];
    state.grid[swimmer.cell] = mark_of(++second + state.scent_life, swimmer.rank);
  }
  return waking;
}

}  // namespace

void Sleepers::change_shift(State& state) {
  if (state.second == next_waking_) wake(state);
  for (int slot = state.swimming - 1; slot >= 0; --slot) {
    if (enclosed_through(state, state.sharks.cell(slot)) < state.second + kShift) continue;
    swimmers_[count_] = state.sharks.get(slot);
    wakings_[count_] = move_ahead(state, swimmers_[count_]);
    if (wakings_[count_] == 0) continue;
    next_waking_ = std::min(next_waking_, wakings_[count_++]);
    state.sharks.copy(--state.swimming, slot);
  }
}

void Sleepers::wake(State& state) {
  next_waking_ = INT_MAX;
  for (int i = count_ - 1; i >= 0; --i) {
    if (wakings_[i] > state.second) {
      next_waking_ = std::min(next_waking_, wakings_[i]);
      continue;
    }
    state.sharks.set(state.swimming++, swimmers_[i]);
    swimmers_[i] = swimmers_[--count_];
    wakings_[i] = wakings_[count_];
  }
}

}  // namespace gridrun::shark
