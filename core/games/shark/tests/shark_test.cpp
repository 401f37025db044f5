#include <map>

#include "core/games/shark/cycles.hpp"
#include "core/games/shark/engine.hpp"
#include "core/games/shark/generator.hpp"
#include "core/games/shark/reference.hpp"
#include "core/games/shark/tests/shark_support.hpp"
#include "core/games/tests/support.hpp"

namespace gridrun::shark {
namespace {

int reference_ending(const Setup& setup, int last_second) {
  return Reference(setup, kRightRules, last_second).play_to_end().ending;
}

Outcome solve_one(const Setup& setup, EngineOptions options = {}) {
  Answer answer;
  const TurnCount turns = solve({&setup, 1}, {}, options, {&answer, 1});
  return {answer.ending, turns};
}

class SharkEngine : public EachIsa {};
INSTANTIATE_TEST_SUITE_P(, SharkEngine, EachIsa::available(), EachIsa::name);

TEST_P(SharkEngine, IsTheOneThatWasAskedFor) { EXPECT_EQ(engine_for(GetParam()).isa, without_avx512(GetParam())); }

TEST_P(SharkEngine, EqualsTheReferenceAfterEverySecond) {
  const auto same_on_the_board = [](const State& state, const Reference& reference) {
    return same(state, reference, reference.position().setup.size);
  };
  expect_reference_after_every_turn<Definition>(GetParam(), 400, engine_for(GetParam()).play_through,
                                                same_on_the_board);
}

TEST(SharkShortcuts, SkippedCyclesChangeNoEnding) {
  std::array<std::int64_t, 2> skipped{};  // with short scents, and with long ones
  int late_endings = 0;
  for (int seed = 0; seed < 2000; ++seed) {
    Rng rng(seed);
    const int size = seed % 10 == 0 ? kMaxSize : rng.between(2, 9);
    const Shape shape{size, rng.between(2, size * size / 2), rng.mostly_small(1, kMaxScentLife)};
    const shark::Setup setup = random_setup(rng, shape);
    const Outcome outcome = solve_one(setup);
    // The engine without shortcuts equals the reference, and is quick enough for many more games.
    const int expected = seed < 200 ? reference_ending(setup, kMaxSeconds) : solve_one(setup, {.skip = false}).ending;
    ASSERT_EQ(outcome.ending, expected) << to_string(setup);
    ASSERT_EQ(outcome.turns.played + outcome.turns.skipped, expected == kNever ? kMaxSeconds : expected);
    skipped[setup.scent_life > 100 ? 1 : 0] += outcome.turns.skipped;
    if (expected > 100 && outcome.turns.skipped > 0) ++late_endings;
  }
  EXPECT_GT(std::min(skipped[0], skipped[1]), 10'000);
  EXPECT_GT(late_endings, 50);
}

TEST(SharkShortcuts, KeepEndingsAroundTheLastSecond) {
  std::map<int, int> endings;
  for (int seed = 0; seed < 30'000; ++seed) {
    Rng rng(seed);
    const shark::Setup setup = random_setup(rng, {rng.between(3, 6), rng.between(2, 4), rng.between(975, 1000)});
    const int ending = play(setup, kMaxSeconds + 1).ending;
    if (ending < kMaxSeconds - 1 || ++endings[ending] > 20) continue;
    for (const int last : {kMaxSeconds - 1, kMaxSeconds, kMaxSeconds + 1}) {
      ASSERT_EQ(play(setup, last).ending, reference_ending(setup, last)) << to_string(setup);
    }
  }
  for (const int second : {999, 1000, 1001}) EXPECT_GE(endings[second], 20) << second;
}

TEST(SharkShortcuts, AResumedSharkIsWhereTheReferenceHasIt) {
  int suspensions = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Rng rng(seed);
    const int size = rng.between(4, kMaxSize);
    const shark::Setup setup = random_setup(rng, {size, rng.between(2, size * size / 2), rng.between(20, 300)});
    State state(setup);
    CycleSkipper skipper;
    for (Reference reference(setup); !reference.finished();) {
      if (state.second % CycleSkipper::kInterval == 0) skipper.update(state);
      reference.play_turn();
      engine_for(best_isa()).play_through(state, reference.turn());
      // Size 0 leaves out the scents, which a suspended shark has left ahead of time.
      ASSERT_TRUE(same(state, reference, 0)) << "after second " << reference.turn() << " of\n" << to_string(setup);
      if (state.active < state.remaining) ++suspensions;
    }
  }
  EXPECT_GT(suspensions, 1000);
}

TEST(SharkShortcuts, TwoColoursNeverEnd) {
  int settled = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Rng rng(seed);
    const Shape shape{rng.between(2, 5), rng.between(2, 4), rng.between(1, 5), /*one_colour=*/false};
    const shark::Setup setup = random_setup(rng, shape);
    const Outcome outcome = solve_one(setup);
    ASSERT_EQ(outcome.ending, reference_ending(setup, kMaxSeconds)) << to_string(setup);
    EXPECT_EQ(solve_one(setup, {.skip = false}).turns.skipped, 0);
    if (outcome.turns.played == 0) ++settled;
  }
  EXPECT_GT(settled, 50);
}

}  // namespace
}  // namespace gridrun::shark
