#include "batch/run/in_order.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <numeric>
#include <stdexcept>

namespace gridrun {
namespace {

std::vector<std::size_t> numbers_below(std::size_t count) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

TEST(InOrder, ConsumesInOrderWhateverTheThreads) {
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
    for_each_in_order(workers, numbers_below(200), {7}, nested_counts, [&](std::size_t number, std::size_t count) {
      EXPECT_EQ(count, number);
      consumed.push_back(number);
    });
    EXPECT_EQ(consumed, numbers_below(200));
  }
}

TEST(InOrder, ConsumesNothingAfterAFailure) {
  std::size_t last = 0;
  const auto produce = [](std::span<const std::size_t> batch) { return std::vector<int>(batch.size()); };
  const auto consume = [&](std::size_t number, int /*result*/) {
    last = number;
    if (number == 40) throw std::runtime_error("full");
  };
  EXPECT_THROW(for_each_in_order(Workers(4), numbers_below(1000), {3, 1}, produce, consume), std::runtime_error);
  EXPECT_EQ(last, 40U);
}

TEST(InOrder, ASlowConsumerHoldsTheProducersBack) {
  std::atomic<std::size_t> produced = 0;
  std::size_t most_ahead = 0;
  const auto produce = [&](std::span<const std::size_t> /*batch*/) { return std::array{++produced}; };
  const auto consume = [&](std::size_t number, std::size_t /*result*/) {
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    most_ahead = std::max(most_ahead, produced - number);
  };
  for_each_in_order(Workers(4), numbers_below(300), {.backlog_per_thread = 2}, produce, consume);
  EXPECT_LE(most_ahead, 8U);
}

TEST(ReorderBuffer, TakesResultsWhileAnotherIsBeingConsumed) {
  ReorderBuffer<char> buffer(2);
  std::string consumed;
  const auto keep = [&](std::size_t /*task*/, char result) { consumed += result; };
  buffer.finish(buffer.start().value(), 'a', [&](std::size_t task, char result) {
    // This would never return if the lock were held.
    if (task == 0) std::async(std::launch::async, [&] { buffer.finish(buffer.start().value(), 'b', keep); }).wait();
    keep(task, result);
  });
  EXPECT_EQ(consumed, "ab");
}

}  // namespace
}  // namespace gridrun
