#include "core/testgen/suite.hpp"

#include <gmock/gmock.h>

#include "core/games/tests/support.hpp"
#include "core/testgen/shrink.hpp"

namespace gridrun {
namespace {

std::vector<std::string> situations_in(std::string_view text) {
  const AnySetup setup = parse_exact(text).value();
  return names_of(game_of(setup), situations_of(setup));
}

TEST(Situations, AreThoseOfTheEventsAndNoOthers) {
  EXPECT_THAT(situations_in("3 1 2 1 1\n1 1\n1 1 2\n2 1 3\n"),
              testing::UnorderedElementsAre("rudolph-hits", "chain", "chain-out", "smallest-board"));
  EXPECT_THAT(situations_in("4 5 1 4 1\n1 1\n1 1 3\n"),
              testing::UnorderedElementsAre("santa-hits", "bounce-in-place", "target-stunned", "rudolph-hits",
                                            "hit-while-stunned", "knocked-out", "all-out-early", "one-santa",
                                            "greatest-power"));
  std::string sharks = "2 2 1\n1 0\n0 2\n1 1\n";
  for (int row = 0; row < 8; ++row) sharks += "1 4 2 3\n";
  EXPECT_THAT(situations_in(sharks),
              testing::UnorderedElementsAre("collision", "ends-at-1", "smallest-board", "shortest-scent"));
}

TEST(Suite, EverySituationCanBeFoundAtAnyScale) {
  for (const Game game : kGames) {
    for (int situation = 0; situation < std::ssize(situation_names(game)); ++situation) {
      const SuitePlan plan(game, 7, 3, {{.situation = situation}});
      for (int index = 0; index < plan.count(); ++index) {
        const AnySetup setup = plan.make(index);
        EXPECT_TRUE(situations_of(setup)[situation]) << situation_names(game)[situation];
        EXPECT_TRUE(parse_exact(to_string(setup)) == setup) << to_string(setup);
      }
    }
  }
}

TEST(Shrink, EveryChainOfSmallerCasesIsValidAndEndsAtTheSmallest) {
  for (int seed = 0; seed < 20; ++seed) {
    Rng rng(seed);
    AnySetup setup = random_case(kGames[seed % 2], rng, 40);
    for (auto smaller = smaller_cases(setup); !smaller.empty(); smaller = smaller_cases(setup)) {
      const AnySetup& next = rng.draw(smaller, 0);
      ASSERT_TRUE(parse_exact(to_string(next)) == next);
      ASSERT_LE(extent_of(next), extent_of(setup));
      setup = next;
    }
    EXPECT_TRUE(is_small(setup)) << to_string(setup);
  }
}

}  // namespace
}  // namespace gridrun
