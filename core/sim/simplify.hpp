#pragma once

// The ways of making a case smaller, or of varying it, that any game on a board can use.

#include <algorithm>
#include <utility>
#include <vector>

#include "core/sim/geometry.hpp"
#include "core/sim/rng.hpp"

namespace gridrun {

/// What counts as a small case.
inline constexpr int kSmallSide = 6;
inline constexpr int kFewPieces = 3;

/// Values below `value` to try, the lowest first.
inline std::vector<int> lower_values(int value, int least) {
  std::vector<int> values;
  for (const int lower :
       {least, least + 1, least + 2, value / 8, value / 4, value / 2, value * 3 / 4, value - 2, value - 1}) {
    if (lower >= least && lower < value && (values.empty() || lower > values.back())) values.push_back(lower);
  }
  return values;
}

/// Runs of pieces to remove, as the first and one past the last: halves, then quarters, and so on down to each alone.
inline std::vector<std::pair<int, int>> runs_to_remove(int count) {
  std::vector<std::pair<int, int>> runs;
  for (int length = count / 2; length >= 1; length /= 2) {
    for (int end = count; end > 0; end -= length) runs.emplace_back(std::max(end - length, 0), end);
  }
  return runs;
}

/// Mostly a cell close by, and sometimes any on the board.
inline Point varied_cell(Point cell, int size, Rng& rng) {
  const int reach = rng.one_in(4) ? size : 2;
  const auto vary = [&](int at) { return rng.between(std::max(at - reach, 1), std::min(at + reach, size)); };
  const int row = vary(cell.row);
  return {row, vary(cell.column)};
}

/// Takes `width` rows and as many columns out of a board, from `corner` on.
struct Cut {
  Point corner;
  int width = 1;

  /// A piece on a line that is taken out moves to the nearest line before it, or else after it.
  [[nodiscard]] Point moved(Point cell) const {
    const auto along = [&](int at, int first) { return at < first ? at : std::max({at - width, first - 1, 1}); };
    return {along(cell.row, corner.row), along(cell.column, corner.column)};
  }
};

/// At the edges, the widest first; and then, on a small board, anywhere.
inline std::vector<Cut> cuts_of(int size, int least_size) {
  std::vector<Cut> cuts;
  for (const int smaller : lower_values(size, least_size)) {
    for (const int row : {smaller + 1, 1}) {
      for (const int column : {smaller + 1, 1}) cuts.push_back({{row, column}, size - smaller});
    }
  }
  for (int i = 0; size > least_size && size <= kSmallSide + 2 && i < size * size; ++i)
    cuts.push_back({{i / size + 1, i % size + 1}});
  return cuts;
}

}  // namespace gridrun
