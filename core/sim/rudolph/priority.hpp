#pragma once

// The priority step: whom Rudolph goes for, and where a Santa steps.

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstdint>

#include "core/sim/rudolph/state.hpp"
#include "core/sim/without_branch.hpp"

namespace gridrun::rudolph {

// The target is the nearest Santa; of equals, the one in the larger row; and then the one in the larger column. A key
// has the distance in its high 16 bits and the complement of the cell in its low 16. A larger cell is a larger row, or
// a larger column in that row, so the least key is the target's.

constexpr int cell_of_key(int key) { return ~key & 0xFFFF; }

struct PortableKernels {
  /// The cell of Rudolph's target. Some Santa must be on the board.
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

/// The steps to Rudolph's eight neighbours, in the order in which he would pick a target among them.
inline constexpr std::array<Index, 8> kReach{cell_of({1, 0}), cell_of({0, 1}),  cell_of({0, -1}), cell_of({-1, 0}),
                                             cell_of({1, 1}), cell_of({1, -1}), cell_of({-1, 1}), cell_of({-1, -1})};

/// The first of those that leads to a Santa, who is then the target and is hit; or 0, and then no one is hit.
template <class State>
Index step_that_hits(const State& state) {
  Index step = 0;
  for (int i = 7; i >= 0; --i) step = without_branch(is_santa(state.grid[state.rudolph + kReach[i]]), kReach[i], step);
  return step;
}

/// The cell of Rudolph's target, by `search` unless there is only one Santa to choose from.
template <class State, class Search>
Index find_target(const State& state, Search search) {
  if (std::has_single_bit(state.alive)) return state.santas.cell(std::countr_zero(state.alive));
  return search(state);
}

/// A Santa's steps depend only on where he is as seen from Rudolph. At most two take him nearer, one along each axis,
/// and both stay on the board. With only one, `second` is 0: that is his own cell, which is taken.
struct Approach {
  std::int16_t first = 0;
  std::int16_t second = 0;
};

inline constexpr int kLastCell = cell_of({kMaxSize, kMaxSize});

/// Indexed by kLastCell plus the Santa's cell less Rudolph's.
extern const std::array<Approach, 2 * kLastCell + 1> kApproaches;

/// A table of the approach to this Rudolph from each cell.
inline const Approach* approaches_to(Index rudolph) { return opaque(&kApproaches[kLastCell - rudolph]); }

/// The first free cell of the approach, or `from`.
template <class Grid>
Index choose_step(const Grid& grid, Index from, const Approach& approach) {
  Index to = from;
  for (const Index cell : {from + approach.second, from + approach.first}) {
    to = without_branch(grid[cell] == Occupant::kEmpty, cell, to);
  }
  return to;
}

}  // namespace gridrun::rudolph
