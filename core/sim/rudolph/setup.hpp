#pragma once

#include <array>
#include <cstdint>

#include "core/sim/geometry.hpp"

namespace gridrun::rudolph {

inline constexpr int kMinSize = 3;
inline constexpr int kMaxSize = 50;
inline constexpr int kMaxTurns = 1000;
inline constexpr int kMaxSantas = 30;

/// A Santa's steps, in the order that breaks a tie: up, right, down, left.
inline constexpr std::array<Point, 4> kSantaSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

/// One valid input. In code a Santa is his index, which is his id less one.
struct Setup {
  int size = 0;           // N
  int turns = 0;          // M
  int santa_count = 0;    // P
  int rudolph_power = 0;  // C
  int santa_power = 0;    // D
  Point rudolph;
  std::array<Point, kMaxSantas> santas{};
  /// The Santas in the order of the input's lines. No rule depends on it, but wrong programs do.
  std::array<std::uint8_t, kMaxSantas> listed{};

  friend bool operator==(const Setup&, const Setup&) = default;
};

using Scores = std::array<int, kMaxSantas>;

}  // namespace gridrun::rudolph
