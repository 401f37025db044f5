#pragma once

// Adult Shark. In each second every shark moves to a cell with no scent, or else back onto its own, and of several
// that meet the lowest id stays. The answer is the second after which only shark 1 remains.

#include <array>
#include <cstdint>

#include "gridrun/point.hpp"

namespace gridrun::shark {

inline constexpr int kMinSize = 2;
inline constexpr int kMaxSize = 20;
inline constexpr int kMinSharks = 2;
inline constexpr int kMaxSharks = kMaxSize * kMaxSize;
inline constexpr int kMaxScentLife = 1000;
inline constexpr int kMaxSeconds = 1000;

/// The ending of a game that does not end in time.
inline constexpr int kNever = -1;

inline constexpr int kPriorityRows = 24;

/// For each facing, its row of priorities, as a place among the 24 possible rows in sorted order: 0 is `1 2 3 4`.
using Priorities = std::array<std::uint8_t, 4>;

/// That place, for a row as the input has it, such as {4, 3, 1, 2}. A row without each of 1 to 4 once gives
/// kPriorityRows, which validate() refuses.
constexpr std::uint8_t priority_index(std::array<int, 4> row) {
  int index = 0;
  for (int i = 0; i < 4; ++i) {
    if (row[i] < 1 || row[i] > 4) return kPriorityRows;
    index *= 4 - i;
    for (int later = i + 1; later < 4; ++later) {
      if (row[later] == row[i]) return kPriorityRows;
      index += row[later] < row[i] ? 1 : 0;
    }
  }
  return static_cast<std::uint8_t>(index);
}

struct Shark {
  std::uint8_t row = 0;  // from 1
  std::uint8_t column = 0;
  std::uint8_t facing = 0;  // the input's number less one: up, down, left, right
  Priorities priorities{};

  [[nodiscard]] Point at() const { return {row, column}; }

  friend bool operator==(const Shark&, const Shark&) = default;
};

/// One valid input, as parse() or random_setup() gives it. In code a shark is its index, which is its id less one.
struct Setup {
  int size = 0;                            // N
  int shark_count = 0;                     // M
  int scent_life = 0;                      // k
  std::array<Shark, kMaxSharks> sharks{};  // zeros past the count

  friend bool operator==(const Setup&, const Setup&) = default;
};

struct Answer {
  int ending = kNever;   // the second
  bool crashed = false;  // only under a mistake

  friend bool operator==(const Answer&, const Answer&) = default;
};

}  // namespace gridrun::shark
