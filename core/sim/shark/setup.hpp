#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/play_options.hpp"
#include "core/sim/geometry.hpp"

namespace gridrun::shark {

inline constexpr int kMinSize = 2;
inline constexpr int kMaxSize = 20;
inline constexpr int kMinSharks = 2;
inline constexpr int kMaxSharks = kMaxSize * kMaxSize;
inline constexpr int kMaxScentLife = 1000;
inline constexpr int kMaxSeconds = 1000;

/// The answer for a game that does not end in time.
inline constexpr int kNever = -1;

/// The last second at which an ending counts.
constexpr int last_second(Judge judge) { return judge == Judge::kCodetree ? kMaxSeconds - 1 : kMaxSeconds; }

/// In code a direction is the input's number less one: up, down, left, right.
inline constexpr std::array<Point, 4> kSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// The four directions, best first.
using Order = std::array<std::uint8_t, 4>;

/// Every order there is, sorted. A row of priorities is stored as its index here.
inline constexpr std::array<Order, 24> kOrders = [] {
  std::array<Order, 24> orders{};
  Order order{0, 1, 2, 3};
  for (Order& slot : orders) {
    slot = order;
    std::next_permutation(order.begin(), order.end());
  }
  return orders;
}();

/// For each facing, an index into kOrders.
using Priorities = std::array<std::uint8_t, 4>;

struct Shark {
  std::uint8_t row = 0;
  std::uint8_t column = 0;
  std::uint8_t facing = 0;
  Priorities priorities{};

  [[nodiscard]] Point at() const { return {row, column}; }

  void move_to(Point cell) {
    row = static_cast<std::uint8_t>(cell.row);
    column = static_cast<std::uint8_t>(cell.column);
  }

  friend bool operator==(const Shark&, const Shark&) = default;
};

/// One valid input. In code a shark is its index, which is its id less one.
struct Setup {
  int size = 0;         // N
  int shark_count = 0;  // M
  int scent_life = 0;   // k
  std::array<Shark, kMaxSharks> sharks{};

  friend bool operator==(const Setup&, const Setup&) = default;
};

/// Every move changes a shark's chessboard colour, so sharks that start on different colours never meet.
inline bool on_both_colours(const Setup& setup) {
  const auto colour = [](const Shark& shark) { return (shark.row + shark.column) % 2; };
  return std::any_of(setup.sharks.begin(), setup.sharks.begin() + setup.shark_count,
                     [&](const Shark& shark) { return colour(shark) != colour(setup.sharks[0]); });
}

}  // namespace gridrun::shark
