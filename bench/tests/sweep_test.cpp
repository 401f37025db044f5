#include <gmock/gmock.h>
#include <linux/perf_event.h>

#include "bench/measure.hpp"
#include "bench/sweep/miss_counters.hpp"
#include "bench/tables/results.hpp"

namespace gridrun::bench {
namespace {

// A software event stands in for the processor's, which few machines that run tests offer.
TEST(MissCounters, CountOnlyWithinTheCallAndLeaveOutWhatIsNotOffered) {
  MissCounters counters({{"clock", PERF_TYPE_SOFTWARE, PERF_COUNT_SW_TASK_CLOCK}, {"none", PERF_TYPE_SOFTWARE, 999}});
  if (counters.counts().empty()) GTEST_SKIP() << "perf is not allowed here";
  EXPECT_THAT(counters.counts(), testing::ElementsAre(testing::Pair("clock", 0)));
  counters.count([] { EXPECT_GT(cpu_nanoseconds(), 0); });
  EXPECT_THAT(counters.counts(), testing::ElementsAre(testing::Pair("clock", testing::Gt(0))));
}

TEST(Samples, AreSurelyBelowOnlyPastTheNoise) {
  const Samples fast{{100, 102, 104, 110, 190}};
  EXPECT_TRUE(fast.is_surely_below({{124, 125, 126, 135, 140}}));
  EXPECT_FALSE(fast.is_surely_below({{120, 125, 130, 135, 140}})) << "as far apart, but more spread";
  EXPECT_FALSE(fast.is_surely_below({{111, 112, 113, 114, 115}})) << "too close";
  EXPECT_FALSE(fast.is_surely_below({{101, 150, 150, 150, 150}})) << "the other was once as fast";
  EXPECT_FALSE(fast.is_surely_below({{500}})) << "one repetition says nothing of the noise";
}

}  // namespace
}  // namespace gridrun::bench
