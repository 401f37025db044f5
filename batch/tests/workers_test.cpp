#include "batch/jobs/workers.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <stdexcept>

namespace gridrun {
namespace {

TEST(Workers, ConsumeInOrderWhateverTheThreads) {
  for (const int threads : {1, 2, 8}) {
    const Workers workers(threads);
    std::vector<std::size_t> consumed;
    const auto nested_count = [&](std::size_t index) {
      std::atomic<std::size_t> count = 0;
      workers.for_each(index, [&](std::size_t /*inner*/) { ++count; });
      return count.load();
    };
    workers.for_each_in_order(500, 7, nested_count,
                              [&](std::size_t /*index*/, std::size_t n) { consumed.push_back(n); });

    std::vector<std::size_t> expected(500);
    std::iota(expected.begin(), expected.end(), 0);
    EXPECT_EQ(consumed, expected);
  }
}

TEST(Workers, ConsumeNothingAfterAFailure) {
  std::size_t last = 0;
  const auto consume = [&](std::size_t index, int /*result*/) {
    last = index;
    if (index == 40) throw std::runtime_error("full");
  };
  EXPECT_THROW(Workers(4).for_each_in_order(
                   1000, 3, [](std::size_t /*index*/) { return 0; }, consume),
               std::runtime_error);
  EXPECT_EQ(last, 40U);
}

}  // namespace
}  // namespace gridrun
