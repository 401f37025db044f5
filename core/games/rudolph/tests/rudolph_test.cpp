#include "core/games/rudolph/engine.hpp"
#include "core/games/rudolph/generator.hpp"
#include "core/games/rudolph/move.hpp"
#include "core/games/rudolph/priority.hpp"
#include "core/games/rudolph/reference.hpp"
#include "core/games/tests/support.hpp"

namespace gridrun::rudolph {
namespace {

testing::AssertionResult same(const State& state, const Reference& reference) {
  if (point_of(state.rudolph) != reference.position().rudolph) return testing::AssertionFailure() << "Rudolph's cell";
  for (int santa = 0; santa < state.santa_count; ++santa) {
    const Santa& expected = reference.position().santas[santa];
    const bool alive = (state.alive >> santa & 1U) != 0;
    const bool stunned = (state.hit_this_turn >> santa & 1U) != 0;
    const int cell = state.santas.cell(santa);
    if (alive == expected.out() || state.score(santa) != expected.score ||
        stunned != (expected.stunned_through > reference.turn()) ||
        (alive && (point_of(cell) != expected.at || state.occupant(cell) != occupant_of(santa)))) {
      return testing::AssertionFailure() << "Santa " << santa + 1;
    }
  }
  return testing::AssertionSuccess();
}

class RudolphEngine : public EachIsa {};
INSTANTIATE_TEST_SUITE_P(, RudolphEngine, EachIsa::available(), EachIsa::name);

TEST_P(RudolphEngine, IsTheOneThatWasAskedFor) { EXPECT_EQ(engine_for(GetParam()).isa, GetParam()); }

TEST_P(RudolphEngine, EqualsTheReferenceAfterEveryTurn) {
  expect_reference_after_every_turn<Definition>(GetParam(), 1500, engine_for(GetParam()).play_through, same);
}

TEST_P(RudolphEngine, SkipsToTheSameStateAsTheReferenceAtAnyTurn) {
  const Engine engine = engine_for(GetParam());
  int games_with_a_skip = 0;
  for (int seed = 0; seed < 600; ++seed) {
    Rng rng(seed);
    // With weak hits a crowd stays together, and is driven to an edge.
    const int size = rng.between(6, kMaxSize);
    const rudolph::Setup setup =
        random_setup(rng, {size, kMaxTurns, rng.mostly_small(1, kMaxSantas), rng.between(1, 5), rng.between(1, 5)});
    State state(setup);
    Reference reference(setup);
    int skipped = 0;
    while (!reference.finished()) {
      for (int turns = rng.between(1, 100); turns > 0 && !reference.finished(); --turns) reference.play_turn();
      skipped += engine.play_skipping(state, reference.turn());
      ASSERT_EQ(state.turn, reference.turn()) << to_string(setup);
      ASSERT_TRUE(same(state, reference)) << "after turn " << reference.turn() << " of\n" << to_string(setup);
    }
    games_with_a_skip += skipped > 0 ? 1 : 0;
  }
  EXPECT_GT(games_with_a_skip, 200);
}

TEST_P(RudolphEngine, TargetsByDistanceThenRowThenColumn) {
  const auto charged_to = [&](std::string_view text) {
    State state(setup_from<rudolph::Setup>(text));
    engine_for(GetParam()).charge(state);
    return point_of(state.rudolph);
  };
  EXPECT_EQ(charged_to("9 1 2 1 1\n5 5\n1 9 9\n2 3 3\n"), (Point{4, 4}));
  EXPECT_EQ(charged_to("9 1 2 1 1\n5 5\n1 7 4\n2 4 7\n"), (Point{6, 4}));
  EXPECT_EQ(charged_to("9 1 2 1 1\n5 5\n1 7 6\n2 7 4\n"), (Point{6, 6}));
  EXPECT_EQ(charged_to("50 1 2 1 1\n50 50\n1 1 1\n2 1 2\n"), (Point{49, 49}));
}

TEST(RudolphKernels, TheLongestFlightsLeaveTheBoardInEveryDirection) {
  for (const Point rudolph : {Point{2, 2}, Point{2, 49}, Point{49, 2}, Point{49, 49}}) {
    for (const Index step : kReach) {
      State state(rudolph::Setup{kMaxSize, 1, 1, kMaxSize, kMaxSize, rudolph, {{{25, 25}}}});
      hit(state, 0, step, kMaxSize);
      EXPECT_EQ(state.alive, 0U);
    }
  }
}

TEST(RudolphKernels, AStepTakesTheLongerAxisAndThenTheOther) {
  const State state(setup_from<rudolph::Setup>("9 1 4 1 1\n5 5\n1 1 4\n2 2 4\n3 2 5\n4 3 4\n"));
  const auto step = [&](Point from) {
    return point_of(choose_step(state, cell_of(from), approaches_to(state.rudolph)[cell_of(from)]));
  };
  EXPECT_EQ(step({2, 5}), (Point{3, 5}));
  EXPECT_EQ(step({1, 4}), (Point{1, 5}));
  EXPECT_EQ(step({2, 4}), (Point{2, 4}));
}

TEST(RudolphKernels, AHitPushesTheLastOfALineOffTheBoard) {
  State state(setup_from<rudolph::Setup>("5 1 3 1 1\n1 2\n1 1 3\n2 1 4\n3 1 5\n"));
  state.turn = 1;
  hit(state, 0, cell_of({0, 1}), 2);
  EXPECT_EQ(point_of(state.santas.cell(0)), (Point{1, 4}));
  EXPECT_EQ(point_of(state.santas.cell(1)), (Point{1, 5}));
  EXPECT_EQ(state.alive, 0b011U);
  EXPECT_EQ(state.score(0), 3);
  EXPECT_EQ(state.score(2), 0);
}

TEST(RudolphReference, AnnouncesAChainInOrder) {
  Reference reference(setup_from<rudolph::Setup>("3 1 2 1 1\n1 1\n1 1 2\n2 1 3\n"));
  std::vector<Event> events;
  reference.play_turn([&](const Position& /*game*/, const Event& event) { events.push_back(event); });
  ASSERT_EQ(events.size(), 5U);
  EXPECT_EQ(std::get<Charge>(events[0]).to, (Point{1, 2}));
  EXPECT_EQ(std::get<Hit>(events[1]).to, (Point{1, 3}));
  EXPECT_EQ(std::get<Push>(events[2]).santa, 1);
  EXPECT_TRUE(std::get<Out>(events[3]).pushed);
  EXPECT_EQ(std::get<Rest>(events[4]).santa, 0);
}

}  // namespace
}  // namespace gridrun::rudolph
