#pragma once

namespace gridrun {

/// A cell of a board. Rows count from the top and columns from the left, both from 1.
struct Point {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Point, Point) = default;
};

}  // namespace gridrun
