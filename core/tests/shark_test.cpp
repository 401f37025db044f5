#include <map>

#include "core/sim/shark/cycle_skipper.hpp"
#include "core/sim/shark/engine.hpp"
#include "core/sim/shark/reference.hpp"
#include "core/testgen/shark/random.hpp"
#include "core/tests/support.hpp"

namespace gridrun::shark {
namespace {

testing::AssertionResult same(const State& state, const Reference& reference, int size) {
  const Position& game = reference.position();
  if (state.remaining != std::ssize(game.remaining)) return testing::AssertionFailure() << "the number of sharks";
  for (int slot = 0; slot < state.active; ++slot) {
    const SharkState shark = state.sharks.get(slot);
    const SharkPosition& expected = game.sharks[shark_of(shark.rank)];
    if (expected.out || point_of(shark.cell) != expected.at || shark.facing != expected.facing) {
      return testing::AssertionFailure() << "shark " << shark_of(shark.rank) + 1;
    }
  }
  for (int i = 0; i < size * size; ++i) {
    const Point cell{i / size + 1, i % size + 1};
    const Mark mark = state.grid[cell_of(cell)];
    const Scent scent = game.scent(cell);
    if (scent.blocks_through > game.turn ? mark != mark_of(scent.blocks_through, rank_of(scent.owner))
                                         : blocks_through(mark) > state.second) {
      return testing::AssertionFailure() << "the scent at " << cell.row << ' ' << cell.column;
    }
  }
  return testing::AssertionSuccess();
}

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

TEST_P(SharkEngine, IsTheOneThatWasAskedFor) { EXPECT_EQ(engine_for(GetParam()).isa, GetParam()); }

TEST_P(SharkEngine, EqualsTheReferenceAfterEverySecond) {
  const Engine engine = engine_for(GetParam());
  for (int seed = 0; seed < 400; ++seed) {
    Rng rng(seed);
    const shark::Setup setup = random_setup(rng, random_shape(rng, rng.mostly_small(0, kLargestScale)));
    State state(setup);
    Reference reference(setup);
    while (!reference.finished()) {
      reference.play_turn();
      engine.play_through(state, reference.turn());
      ASSERT_TRUE(same(state, reference, setup.size)) << "after second " << reference.turn() << " of\n"
                                                      << to_string(setup);
    }
    ASSERT_EQ(solve_one(setup, {.isa = GetParam()}).ending, reference.answer().ending) << to_string(setup);
  }
}

TEST_P(SharkEngine, LanesEqualTheReferenceAfterEverySecond) {
  const Engine engine = engine_for(GetParam());
  ASSERT_EQ(engine.in_lanes.lanes == 0, GetParam() == Isa::kPortable);
  for (int seed = 0; seed < 200 && engine.in_lanes.lanes > 0; ++seed) {
    Rng rng(seed);
    const int size = kMinSize + seed % (kMaxSize - 1);
    const shark::Setup setup =
        random_setup(rng, {size, rng.between(2, size * size / 2), rng.mostly_small(1, kMaxScentLife)});
    LaneState lanes(setup);
    for (Reference reference(setup); !reference.finished() && lanes.second < (seed % 8 == 0 ? kLastLaneSecond : 20);) {
      reference.play_turn();
      engine.in_lanes.play_second(lanes);
      ASSERT_EQ(lanes.remaining, std::ssize(reference.position().remaining));
      ASSERT_TRUE(same(lanes.as_state(setup), reference, size)) << "after second " << reference.turn() << " of\n"
                                                                << to_string(setup);
    }
    // Here the lanes are used whether or not they would pay.
    const int ending = reference_ending(setup, kMaxSeconds);
    for (const bool skip : {false, true})
      ASSERT_EQ(play(setup, kMaxSeconds, engine, skip).ending, ending) << to_string(setup);
  }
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
