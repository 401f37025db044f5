#pragma once

// Rudolph's Rebellion. In each turn Rudolph charges at the nearest Santa, and the Santas walk towards him. Whoever
// meets him is thrown, scores, and pushes on those he lands on. The answer is the Santas' scores.

#include <array>
#include <cstdint>
#include <vector>

#include "gridrun/point.hpp"

namespace gridrun::rudolph {

inline constexpr int kMinSize = 3;
inline constexpr int kMaxSize = 50;
inline constexpr int kMaxTurns = 1000;
inline constexpr int kMaxSantas = 30;

/// One valid input, as parse() or random_setup() gives it. In code a Santa is his index, which is his id less one.
struct Setup {
  int size = 0;           // N
  int turns = 0;          // M
  int santa_count = 0;    // P
  int rudolph_power = 0;  // C
  int santa_power = 0;    // D
  Point rudolph;
  std::array<Point, kMaxSantas> santas{};  // zeros past the count
  /// The Santas in the order of the input's lines: each index of 0 to P - 1 once, and then zeros. For the order of
  /// their ids that is 0, 1, 2 and so on. No rule depends on it, but some mistakes do.
  std::array<std::uint8_t, kMaxSantas> listed{};

  friend bool operator==(const Setup&, const Setup&) = default;
};

struct Answer {
  std::vector<int> scores;  // by Santa
  bool crashed = false;     // only under a mistake; there are then no scores

  friend bool operator==(const Answer&, const Answer&) = default;
};

}  // namespace gridrun::rudolph
