#pragma once

#include <cstdint>
#include <vector>

#include "gridrun/game.hpp"

namespace gridrun {

/// A stock of small cases for each situation of a game.
class SmallCases {
 public:
  SmallCases(Game game, std::uint64_t seed);

  /// They take turns to reach each situation, so that a rare one comes as early as any. They are small, but for those
  /// of a situation that `setup` reaches and no small case does.
  [[nodiscard]] std::vector<AnySetup> to_compare_with(const AnySetup& setup) const;

 private:
  std::uint64_t seed_;
  std::vector<std::vector<AnySetup>> by_situation_;
};

}  // namespace gridrun
