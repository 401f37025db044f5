#pragma once

// The priority step: whom Rudolph goes for, and where a Santa steps.

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>

#include "core/rudolph/state.hpp"

namespace gridrun::rudolph {

/// The target has the least key. A key holds the distance above the cell's complement, and a larger cell is a larger
/// row and then a larger column, so one minimum applies all three rules.
constexpr int cell_of_key(int key) { return ~key & 0xFFFF; }

struct PortableKernels {
  /// The cell of Rudolph's target. Someone must be standing.
  template <class State>
  static int target(const State& state) {
    const Point rudolph = point_of(state.rudolph);
    int least = INT_MAX;
    for (int santa = 0; santa < state.santa_count; ++santa) {
      const int cell = state.santas.cell(santa);
      least = std::min(least, squared_distance(point_of(cell), rudolph) << 16 | (~cell & 0xFFFF));
    }
    return cell_of_key(least);
  }
};

/// The moves that depend only on where one piece is as seen from another, as differences of cells.
struct Approach {
  /// At most two steps take a Santa nearer, one along each axis, and both stay on the board. With only one, `second`
  /// is 0: that is his own cell, which is taken.
  std::int16_t first = 0;
  std::int16_t second = 0;
};

inline constexpr int kWidestGap = cell_of({kMaxSize - 1, kMaxSize - 1});

/// Indexed by Rudolph's cell - the Santa's cell + kWidestGap.
extern const std::array<Approach, 2 * kWidestGap + 1> kApproaches;

struct StepChoice {
  int first;
  int second;
};

/// The cells that a Santa at `from` tries, in order.
inline StepChoice step_choice(int from, int rudolph) {
  const Approach approach = kApproaches[rudolph - from + kWidestGap];
  return {from + approach.first, from + approach.second};
}

/// The first free cell of the choice, or `from`. Written as masks: which it is cannot be predicted.
template <class Grid>
int choose_step(const Grid& grid, int from, StepChoice choice) {
  const int first_free = -static_cast<int>(grid[choice.first] == kEmpty);
  const int second_free = -static_cast<int>(grid[choice.second] == kEmpty);
  const int fallback = from ^ ((from ^ choice.second) & second_free);
  return fallback ^ ((fallback ^ choice.first) & first_free);
}

}  // namespace gridrun::rudolph
