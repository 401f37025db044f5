#include "core/games/rudolph/approach.hpp"

namespace gridrun::rudolph {
namespace {

/// `gap` leads from the Santa to Rudolph.
constexpr Approach approach_for(Point gap) {
  const int vertical = cell_of({step_towards({}, gap).row, 0});
  const int horizontal = step_towards({}, gap).column;
  const int rows = gap.row * gap.row;
  const int columns = gap.column * gap.column;
  // The longer axis gains more. On a diagonal the order is up, right, down, left.
  const bool vertical_first = rows != columns ? rows > columns : gap.row < 0 || gap.column < 0;
  return {static_cast<std::int16_t>(vertical_first ? vertical : horizontal),
          static_cast<std::int16_t>(vertical_first ? horizontal : vertical)};
}

}  // namespace

constinit const std::array<Approach, 2 * kLastCell + 1> kApproaches = [] {
  std::array<Approach, 2 * kLastCell + 1> table{};
  for (int row = 1 - kMaxSize; row < kMaxSize; ++row) {
    for (int column = 1 - kMaxSize; column < kMaxSize; ++column) {
      table[cell_of({row, column}) + kLastCell] = approach_for({-row, -column});
    }
  }
  return table;
}();

}  // namespace gridrun::rudolph
