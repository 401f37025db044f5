#pragma once

// A situation is a named corner of the rules that a case does or does not reach.

#include <array>
#include <bitset>
#include <optional>

namespace gridrun {

/// A bit for each of a game's situations, in the order of its names. A name is kept once it has been released.
using Situations = std::bitset<64>;

/// How large a case is: its board's side, its pieces, and what makes it last. Cases are ordered by this.
using Extent = std::array<int, 3>;

inline constexpr int kSuiteSize = 60;

/// One case of a game's test suite.
struct Goal {
  std::optional<int> situation;  // with none, any random case will do
  int scale = 0;
};

}  // namespace gridrun
