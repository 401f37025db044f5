#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "gridrun/solve.hpp"

namespace gridrun {

/// Cases of any games, kept as an array for each game so that they can be solved as one batch for each.
class SetupBatch {
 public:
  void add(const AnySetup& setup);
  void clear();

  [[nodiscard]] std::size_t size() const { return games_.size(); }

  /// A copy of the case that was added at this place.
  AnySetup operator[](std::size_t index) const;

  /// Lanes stay fuller in a larger batch, but its setups should still be in the L2 cache when they are played.
  static constexpr std::size_t kBytes = std::size_t{160} << 10;
  [[nodiscard]] bool full() const { return bytes_ >= kBytes; }

  /// The answers are in the order in which the cases were added.
  [[nodiscard]] TurnCount solve(const Rules& rules, EngineOptions options, std::span<AnyAnswer> answers) const;

 private:
  std::size_t bytes_ = 0;
  std::vector<Game> games_;
  std::tuple<std::vector<rudolph::Setup>, std::vector<shark::Setup>> setups_;
};

}  // namespace gridrun
