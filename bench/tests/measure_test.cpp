#include "bench/measure.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace gridrun::bench {
namespace {

TEST(CallTimer, ACallThatLeftItsProcessorIsNotFree) {
  CallTimer timer;
  timer.time([] { std::this_thread::sleep_for(std::chrono::milliseconds(2)); });
  // Work after the last call makes an undisturbed stretch with no call in it.
  for (const double start = cpu_nanoseconds(); cpu_nanoseconds() < start + 1e5;) continue;
  EXPECT_GT(timer.nanoseconds(), 0);
}

}  // namespace
}  // namespace gridrun::bench
