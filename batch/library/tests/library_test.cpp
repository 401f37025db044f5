// The installed interface, through the shared library and nothing else.

#include <gmock/gmock.h>

#include <stdexcept>

#include "gridrun/parallel.hpp"
#include "gridrun/parse.hpp"
#include "gridrun/random.hpp"

namespace gridrun {
namespace {

const std::string kChainOut = "3 1 2 1 1\n3 3\n1 2 2\n2 1 1\n";

rudolph::Answer solve_one(const std::string& text, const Rules& rules) {
  const std::vector setups{std::get<rudolph::Setup>(parse(text).setups.at(0))};
  std::vector<rudolph::Answer> answers(1);
  solve(setups, rules, {}, answers);
  return answers[0];
}

TEST(Library, GivesTypedAnswersByTheRulesThatAreAskedFor) {
  EXPECT_THAT(solve_one(kChainOut, {}).scores, testing::ElementsAre(2, 0));
  EXPECT_THAT(solve_one(kChainOut, {.mistake = "chain_out"}).scores, testing::ElementsAre(2, 1));
  EXPECT_THAT(mistake_names(Game::kRudolph), testing::Contains("chain_out"));

  const rudolph::Answer far = solve_one("50 1 1 1 1\n1 1\n1 50 50\n", {.mistake = "infinity_2500"});
  EXPECT_TRUE(far.crashed);
  EXPECT_EQ(to_string(far), "crash");
}

TEST(Library, ParsesUpToTheFirstBadCase) {
  const ParsedFile file = parse("\xEF\xBB\xBF" + kChainOut + "\n51 1 1 1 1\n1 1\n1 2 2\n");
  ASSERT_EQ(file.setups.size(), 1U);
  EXPECT_EQ(to_string(file.setups[0]), kChainOut);
  EXPECT_EQ(file.error.value().line, 6);
  EXPECT_THAT(file.error.value().message, testing::StartsWith("N is 51; expected 3 to 50"));
}

TEST(Library, SolvesAMixInParallelAsItWouldOneByOne) {
  std::vector<AnySetup> setups;
  setups.reserve(500);
  for (int seed = 0; seed < 500; ++seed)
    setups.push_back(random_setup(static_cast<Game>(seed % 3 / 2), seed, seed % 60));
  std::vector<AnyAnswer> together(setups.size());
  const TurnCount turns = solve_parallel(setups, {}, {}, together);

  TurnCount each;
  for (std::size_t i = 0; i < setups.size(); ++i) {
    AnyAnswer alone;
    each += solve({&setups[i], 1}, {}, {.isa = Isa::kPortable, .skip = false}, {&alone, 1});
    ASSERT_TRUE(alone == together[i]) << to_string(setups[i]);
  }
  EXPECT_EQ(turns.played + turns.skipped, each.played);
}

TEST(Library, RefusesWhatItCannotDo) {
  const std::vector<AnySetup> setups = parse(kChainOut).setups;
  std::vector<AnyAnswer> answers(2);
  EXPECT_THROW(solve(setups, {}, {}, answers), std::invalid_argument);
  EXPECT_THROW(solve_parallel(setups, {}, {}, answers), std::invalid_argument);
  answers.pop_back();
  EXPECT_THROW(solve_parallel(setups, {.mistake = "scent_long"}, {}, answers), std::invalid_argument);
  // No processor has both.
  EXPECT_THROW((solve(setups, {}, {.isa = Isa::kSse4}, answers), solve(setups, {}, {.isa = Isa::kNeon}, answers)),
               std::invalid_argument);
  EXPECT_THROW(random_setup(Game::kShark, 1, kLargestScale + 1), std::invalid_argument);
}

}  // namespace
}  // namespace gridrun
