#include "gridrun/parallel.hpp"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>

#include <mutex>
#include <stdexcept>

namespace gridrun {
namespace {

template <class Setup, class Answer>
TurnCount solve_in_ranges(std::span<const Setup> setups, const Rules& rules, EngineOptions options,
                          std::span<Answer> answers) {
  if (setups.size() != answers.size()) throw std::invalid_argument("solve_parallel: expected an answer for each setup");
  constexpr std::size_t kSmallestBatch = 64;
  TurnCount total;
  std::mutex adding;
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, setups.size(), kSmallestBatch), [&](const auto& range) {
    const TurnCount turns = solve(setups.subspan(range.begin(), range.size()), rules, options,
                                  answers.subspan(range.begin(), range.size()));
    const std::scoped_lock lock(adding);
    total += turns;
  });
  return total;
}

}  // namespace

TurnCount solve_parallel(std::span<const rudolph::Setup> setups, const Rules& rules, EngineOptions options,
                         std::span<rudolph::Answer> answers) {
  return solve_in_ranges(setups, rules, options, answers);
}

TurnCount solve_parallel(std::span<const shark::Setup> setups, const Rules& rules, EngineOptions options,
                         std::span<shark::Answer> answers) {
  return solve_in_ranges(setups, rules, options, answers);
}

TurnCount solve_parallel(std::span<const AnySetup> setups, const Rules& rules, EngineOptions options,
                         std::span<AnyAnswer> answers) {
  return solve_in_ranges(setups, rules, options, answers);
}

}  // namespace gridrun
