#include "core/games/rudolph/generator.hpp"
#include "core/games/rudolph/lane_scheduler.hpp"
#include "core/games/rudolph/reference.hpp"
#include "core/games/tests/support.hpp"

namespace gridrun::rudolph {
namespace {

std::vector<Setup> random_batch(Rng& rng, int size) {
  std::vector<Setup> setups(size);
  for (Setup& setup : setups) {
    setup = random_setup(rng, random_shape(rng, rng.mostly_small(0, kLargestScale)));
    setup.turns = std::min(setup.turns, 80);
  }
  return setups;
}

testing::AssertionResult same_in_lane(const LaneGame& game, const Reference& reference) {
  const Position& expected = reference.position();
  if (!std::ranges::equal(std::span(game.scores).first(expected.santas.size()), reference.answer().scores))
    return testing::AssertionFailure() << "the scores";
  if (point_of_lane_cell(game.rudolph) != expected.rudolph) return testing::AssertionFailure() << "Rudolph's cell";
  const auto on_board = reference.finished() ? 0 : std::ranges::count(expected.santas, false, &Santa::out);
  if (game.count != on_board) return testing::AssertionFailure() << "the number of Santas";
  for (int slot = 0; slot < game.count; ++slot) {
    const Santa& santa = expected.santas[game.santas[slot]];
    const bool stunned = (game.stunned >> slot & 1U) != 0;
    if (point_of_lane_cell(game.cells[slot]) != santa.at || stunned != (santa.stunned_through > reference.turn()))
      return testing::AssertionFailure() << "Santa " << game.santas[slot] + 1;
  }
  return testing::AssertionSuccess();
}

class RudolphLanes : public EachIsa {};
INSTANTIATE_TEST_SUITE_P(, RudolphLanes, EachIsa::available(), EachIsa::name);

TEST_P(RudolphLanes, PushLinesOfAnyLengthInEveryDirection) {
  std::vector<rudolph::Setup> setups;
  for (int direction = 0; direction < 9; ++direction) {
    const Point step{direction / 3 - 1, direction % 3 - 1};
    for (int length = 1; length <= 24 && step != Point{}; ++length) {
      rudolph::Setup& setup = setups.emplace_back(rudolph::Setup{49, 6, length, 1, 2, {25, 25}});
      for (int santa = 0; santa < length; ++santa) setup.santas[santa] = setup.rudolph + step * (santa + 1);
    }
  }
  std::vector<Answer> answers(setups.size());
  solve(setups, {}, {.isa = GetParam()}, answers);
  for (std::size_t i = 0; i < setups.size(); ++i)
    ASSERT_EQ(answers[i].scores, Reference(setups[i]).play_to_end().scores) << to_string(setups[i]);
}

TEST_P(RudolphLanes, SkipCyclesUpToTheEdgeAndTheLastTurn) {
  Rng rng(1);
  std::vector<rudolph::Setup> setups(3000);
  for (rudolph::Setup& setup : setups) {
    const int turns = rng.between(0, 1) == 0 ? kMaxTurns : rng.between(1, 100);
    setup = random_setup(rng,
                         {.size = rng.between(6, kMaxSize), .turns = turns, .santa_count = rng.between(1, kMaxSantas)});
    setup.rudolph_power = rng.between(1, 5);
    setup.santa_power = rng.between(1, 5);
  }
  std::vector<Answer> skipping(setups.size());
  std::vector<Answer> playing(setups.size());
  const TurnCount turns = solve(setups, {}, {.isa = GetParam()}, skipping);
  EXPECT_EQ(solve(setups, {}, {.isa = GetParam(), .skip = false}, playing).played, turns.played + turns.skipped);
  EXPECT_GT(turns.skipped, turns.played / 10);
  for (std::size_t i = 0; i < setups.size(); ++i)
    ASSERT_EQ(skipping[i].scores, playing[i].scores) << to_string(setups[i]);
}

TEST_P(RudolphLanes, EqualTheReferenceAfterEveryRound) {
  const LaneEngine engine = engine_for(GetParam()).in_lanes;
  ASSERT_EQ(engine.lanes == 0, GetParam() == Isa::kPortable);
  for (int seed = 0; seed < 2 * engine.lanes; ++seed) {
    Rng rng(seed);
    const std::vector<rudolph::Setup> setups = random_batch(rng, seed / 2 + 1);
    std::vector<LaneGame> games(setups.begin(), setups.end());
    std::vector<Reference> references(setups.begin(), setups.end());
    std::vector<LaneGame*> lanes(games.size());
    std::ranges::transform(games, lanes.begin(), [](LaneGame& game) { return &game; });
    while (!std::ranges::all_of(references, &Reference::finished)) {
      const int turns = seed % 2 == 0 ? 1 : rng.between(2, 30);
      LaneBlock block;
      fill_block(block, lanes, engine.lanes);
      engine.play_round(block, turns, /*skip=*/false);
      for (int lane = 0; lane < std::ssize(games); ++lane) {
        read_lane(block, lane, games[lane]);
        for (int turn = 0; turn < turns && !references[lane].finished(); ++turn) references[lane].play_turn();
        ASSERT_TRUE(same_in_lane(games[lane], references[lane])) << "after turn " << references[lane].turn() << " of\n"
                                                                 << to_string(setups[lane]);
      }
    }
  }
}

TEST_P(RudolphLanes, NoAnswerDependsOnTheBatch) {
  for (const int size : {0, 1, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 65, 1025}) {
    Rng rng(size);
    const std::vector<rudolph::Setup> setups = random_batch(rng, size);
    std::vector<Answer> answers(size);
    const TurnCount turns = solve(setups, {}, {.isa = GetParam(), .skip = size % 2 == 0}, answers);
    std::int64_t expected_turns = 0;
    for (int i = 0; i < size; ++i) {
      Reference reference(setups[i]);
      ASSERT_EQ(answers[i], reference.play_to_end()) << to_string(setups[i]);
      expected_turns += reference.turn();
    }
    EXPECT_EQ(turns.played + turns.skipped, expected_turns);
  }
}

}  // namespace
}  // namespace gridrun::rudolph
