#include "batch/runner/workers.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <stdexcept>

namespace gridrun {
namespace {

std::vector<std::size_t> numbers_below(std::size_t count) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

TEST(Workers, ConsumeInOrderWhateverTheThreads) {
  for (const int threads : {1, 2, 8}) {
    const Workers workers(threads);
    const auto nested_counts = [&](std::span<const std::size_t> batch) {
      std::vector<std::size_t> counts;
      for (const std::size_t number : batch) {
        std::atomic<std::size_t> count = 0;
        workers.for_each(number, [&](std::size_t /*inner*/) { ++count; });
        counts.push_back(count);
      }
      return counts;
    };
    std::vector<std::size_t> consumed;
    workers.for_each_in_order(numbers_below(500), 7, nested_counts, [&](std::size_t number, std::size_t count) {
      EXPECT_EQ(count, number);
      consumed.push_back(number);
    });
    EXPECT_EQ(consumed, numbers_below(500));
  }
}

TEST(Workers, ConsumeNothingAfterAFailure) {
  std::size_t last = 0;
  const auto produce = [](std::span<const std::size_t> batch) { return std::vector<int>(batch.size()); };
  const auto consume = [&](std::size_t number, int /*result*/) {
    last = number;
    if (number == 40) throw std::runtime_error("full");
  };
  EXPECT_THROW(Workers(4).for_each_in_order(numbers_below(1000), 3, produce, consume), std::runtime_error);
  EXPECT_EQ(last, 40U);
}

}  // namespace
}  // namespace gridrun
