#pragma once

// The priority step: whom Rudolph goes for.

#include <algorithm>
#include <array>
#include <bit>
#include <climits>

#include "core/games/rudolph/approach.hpp"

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
  const auto has_santa = state.grid.neighbours(state.rudolph, state.santas);
  Index step = 0;
  for (int i = 7; i >= 0; --i) step = without_branch(has_santa(kReach[i]), kReach[i], step);
  return step;
}

/// The cell of Rudolph's target, by a search unless there is only one Santa to choose from.
template <class Kernels, class State>
Index find_target(const State& state) {
  if (std::has_single_bit(state.alive)) return state.santas.cell(std::countr_zero(state.alive));
  return Kernels::target(state);
}

/// Takes Rudolph a step towards his target. Returns that step if he has hit the target, and otherwise 0.
template <class Kernels, class State>
Index charge(State& state) {
  // Asking the grid first tells whether there is a hit long before the search could, and often spares the search.
  if (const Index step = step_that_hits(state); step != 0) {
    state.rudolph += step;
    return step;
  }
  // The target's two steps towards him add up to the diagonal or straight step that he takes the other way.
  const Approach approach = approaches_to(state.rudolph)[find_target<Kernels>(state)];
  state.rudolph -= approach.first + approach.second;
  return 0;
}

}  // namespace gridrun::rudolph
