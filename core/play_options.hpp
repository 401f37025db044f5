#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/sim/isa.hpp"

namespace gridrun {

/// Whose statement to follow where the online judges differ.
enum class Judge : std::uint8_t { kBaekjoon, kCodetree };

inline constexpr std::array<std::string_view, 2> kJudgeNames{"baekjoon", "codetree"};

constexpr std::string_view name_of(Judge judge) { return kJudgeNames[static_cast<int>(judge)]; }

struct PlayOptions {
  Judge judge = Judge::kBaekjoon;
  Isa isa = best_isa();
  /// Leave out the turns whose outcome is proved beforehand. The answer is the same either way.
  bool skip = true;
};

struct TurnCount {
  std::int64_t played = 0;
  std::int64_t skipped = 0;

  TurnCount& operator+=(TurnCount other) {
    played += other.played;
    skipped += other.skipped;
    return *this;
  }
};

}  // namespace gridrun
