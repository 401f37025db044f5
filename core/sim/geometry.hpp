#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>

#include "gridrun/point.hpp"

namespace gridrun {

/// A cell or a piece in hot code. It is as wide as an address, which spares a widening at every use.
using Index = std::ptrdiff_t;

// A Point is also a step between two cells.
constexpr Point operator+(Point a, Point b) { return {a.row + b.row, a.column + b.column}; }
constexpr Point operator-(Point a, Point b) { return {a.row - b.row, a.column - b.column}; }
constexpr Point operator-(Point a) { return {-a.row, -a.column}; }
constexpr Point operator*(Point a, int factor) { return {a.row * factor, a.column * factor}; }

constexpr bool on_board(Point point, int size) {
  return std::max<unsigned>(point.row - 1, point.column - 1) < static_cast<unsigned>(size);
}

constexpr int squared_distance(Point a, Point b) {
  const Point gap = a - b;
  return gap.row * gap.row + gap.column * gap.column;
}

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

/// One step of the eight, by the signs of the row and column differences.
constexpr Point step_towards(Point from, Point to) { return {sign(to.row - from.row), sign(to.column - from.column)}; }

/// How many times the rows or columns from `first` to `last` can be moved by `shift` before one passes the edge ahead.
constexpr int room_to_shift(int first, int last, int shift, int size) {
  if (shift == 0) return std::numeric_limits<int>::max();
  return shift > 0 ? (size - last) / shift : (first - 1) / -shift;
}

}  // namespace gridrun
