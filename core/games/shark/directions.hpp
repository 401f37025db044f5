#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/sim/geometry.hpp"
#include "gridrun/shark.hpp"

namespace gridrun::shark {

/// In code a direction is the input's number less one: up, down, left, right.
inline constexpr std::array<Point, 4> kSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// The four directions, best first.
using Order = std::array<std::uint8_t, 4>;

/// Every order there is, sorted. A row of Priorities is an index here.
inline constexpr std::array<Order, kPriorityRows> kOrders = [] {
  std::array<Order, kPriorityRows> orders{};
  Order order{0, 1, 2, 3};
  for (Order& slot : orders) {
    slot = order;
    std::next_permutation(order.begin(), order.end());
  }
  return orders;
}();

/// The same, each as a byte with two bits for each direction, the best lowest.
inline constexpr std::array<std::uint8_t, kOrders.size()> kPackedOrders = [] {
  std::array<std::uint8_t, kOrders.size()> packed{};
  std::ranges::transform(kOrders, packed.begin(), [](const Order& order) {
    return static_cast<std::uint8_t>(order[0] | order[1] << 2 | order[2] << 4 | order[3] << 6);
  });
  return packed;
}();

inline void place(Shark& shark, Point cell) {
  shark.row = static_cast<std::uint8_t>(cell.row);
  shark.column = static_cast<std::uint8_t>(cell.column);
}

/// Every move changes a shark's chessboard colour, so sharks that start on different colours never meet.
inline bool on_both_colours(const Setup& setup) {
  const auto colour = [](const Shark& shark) { return (shark.row + shark.column) % 2; };
  return std::any_of(setup.sharks.begin(), setup.sharks.begin() + setup.shark_count,
                     [&](const Shark& shark) { return colour(shark) != colour(setup.sharks[0]); });
}

}  // namespace gridrun::shark
