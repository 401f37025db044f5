#include "core/games/shark/cycles.hpp"

#include <algorithm>

#include "core/games/shark/priority.hpp"

namespace gridrun::shark {
namespace {

/// The mark with its seconds counted from `second`; or 0 if it has faded, or is the wall. Signed, so that SSE2 has it.
int from_now(Mark mark, int second) {
  const int left = static_cast<int>(mark) - static_cast<int>(mark_of(second, 0));
  return ((left >= static_cast<int>(mark_of(1, 0))) & (mark != kWall)) ? left : 0;
}

int place_of(const SharkState& shark) { return 4 * shark.cell + shark.facing; }

constexpr int kLongestCycle = 32;

/// The last second for which every neighbour of `cell` is sure to be scented.
int enclosed_through(const State& state, int cell) {
  Mark earliest = kWall;
  for (const int step : kCellSteps) earliest = std::min(earliest, state.grid[cell + step]);
  return blocks_through(earliest);
}

/// Moves a shark that is in a cycle as far ahead as is sure, and returns the second that it reaches; or returns 0.
int move_ahead(State& state, SharkState& shark) {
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
    state.grid[cells[step]] = mark_of(++second + state.scent_life, shark.rank);
  }
  return resume;
}

}  // namespace

void CycleCheckpoint::save(const State& state) {
  for (int slot = 0; slot < state.active; ++slot) places_[slot] = place_of(state.sharks.get(slot));
  grid_ = state.grid;
  second_ = state.second;
  remaining_ = state.remaining;
}

bool CycleCheckpoint::is_repeated_in(const State& state) const {
  // Slots change only when a shark leaves, so with as many sharks they hold the same ones.
  if (remaining_ != state.remaining) return false;
  for (int slot = 0; slot < state.active; ++slot) {
    if (places_[slot] != place_of(state.sharks.get(slot))) return false;
  }
  int difference = 0;
  for (int cell = 0; cell < kGridRows * kStride; ++cell) {
    difference |= from_now(grid_[cell], second_) ^ from_now(state.grid[cell], state.second);
  }
  return difference == 0;
}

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

}  // namespace gridrun::shark
