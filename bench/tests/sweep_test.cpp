#include "bench/sweep/sweep.hpp"

#include <gmock/gmock.h>
#include <linux/perf_event.h>

#include <set>

#include "bench/sweep/miss_counters.hpp"
#include "bench/tables/results.hpp"

namespace gridrun::bench {
namespace {

TEST(GameMemory, GivesEachFieldOfEachGameItsOwnBytes) {
  constexpr std::size_t kGames = 64;
  constexpr int kPieces = 5;
  for (const Arrangement arrangement : kArrangements) {
    GameMemory memory(arrangement, kGames, kPieces, 2 * sizeof(int));
    const Column<int> turn = memory.add<int>();
    const PieceColumn<int> cells = memory.add_for_pieces<int>();
    const PieceColumn<int> scores = memory.add_for_pieces<int>();
    memory.allocate();
    std::set<const int*> places;
    for (std::size_t game = 0; game < kGames; ++game) {
      places.insert(&turn(memory[game]));
      for (int piece = 0; piece < kPieces; ++piece)
        places.insert({&cells(memory[game])[piece], &scores(memory[game])[piece]});
    }
    EXPECT_EQ(places.size(), kGames * (1 + 2 * kPieces)) << arrangement.name;
    EXPECT_LT((*places.rbegin() - *places.begin()) * sizeof(int), memory.bytes()) << arrangement.name;
    EXPECT_EQ(&turn(memory[1]) - &turn(memory[0]) == 1, arrangement.games_per_block != 1) << arrangement.name;
    EXPECT_EQ(&cells(memory[0])[1] - &cells(memory[0])[0], arrangement.piece_structs ? 2 : 1) << arrangement.name;
  }
}

// A software event stands in for the processor's, which few machines that run tests offer.
TEST(MissCounters, CountOnlyWithinTheCallAndLeaveOutWhatIsNotOffered) {
  MissCounters counters({{"clock", PERF_TYPE_SOFTWARE, PERF_COUNT_SW_TASK_CLOCK}, {"none", PERF_TYPE_SOFTWARE, 999}});
  if (counters.counts().empty()) GTEST_SKIP() << "perf is not allowed here";
  EXPECT_THAT(counters.counts(), testing::ElementsAre(testing::Pair("clock", 0)));
  counters.count([] { GameMemory(kArrangements[0], 1, 1, 1).allocate(); });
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
