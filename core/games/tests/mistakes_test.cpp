#include <map>

#include "core/games/catches.hpp"
#include "core/games/tests/support.hpp"
#include "core/testgen/mistake_search.hpp"
#include "core/testgen/shrink.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {
namespace {

class Mistakes : public testing::TestWithParam<Game> {};
INSTANTIATE_TEST_SUITE_P(, Mistakes, testing::ValuesIn(kGames),
                         [](const auto& game) { return std::string(name_of(game.param)); });

MistakeSet caught_one_by_one(const AnySetup& setup, Judge judge) {
  const std::vector<std::string_view> names = mistake_names(game_of(setup));
  const AnyAnswer right = answer_to(setup, {judge});
  MistakeSet caught;
  for (std::size_t i = 0; i < names.size(); ++i) caught[i] = answer_to(setup, {judge, std::string(names[i])}) != right;
  return caught;
}

TEST_P(Mistakes, TheSharedPlayEqualsPlayingEachAlone) {
  const SuitePlan plan(GetParam(), 11);
  for (int i = 0; i < 660; ++i) {
    Rng rng(i);
    const AnySetup setup = i < plan.count() ? plan.make(i) : random_case(GetParam(), rng, rng.mostly_small(0, 60));
    const Judge judge = i % 4 == 3 ? Judge::kCodetree : Judge::kBaekjoon;
    const MistakeSet expected = caught_one_by_one(setup, judge);
    ASSERT_EQ(names_of(GetParam(), mistakes_caught_by(setup, judge)), names_of(GetParam(), expected))
        << to_string(setup);
    const MistakeSet wanted = MistakeSet(rng.next()) << 64 | MistakeSet(rng.next());
    ASSERT_EQ(mistakes_caught_by(setup, judge, wanted), expected & wanted) << to_string(setup);
  }
}

TEST_P(Mistakes, EachSeedsSuiteCatchesAllAndNoTwoAreCaughtAlike) {
  const std::vector<std::string_view> names = mistake_names(GetParam());
  EXPECT_GE(names.size(), GetParam() == Game::kRudolph ? 50U : 25U);
  std::vector<std::vector<bool>> catchers(names.size());
  for (int seed = 1; seed <= 10; ++seed) {
    const SuitePlan plan(GetParam(), seed);
    MistakeSet missed = all_mistakes(GetParam());
    for (int i = 0; i < plan.count(); ++i) {
      const MistakeSet caught = mistakes_caught_by(plan.make(i), Judge::kBaekjoon);
      missed &= ~caught;
      for (std::size_t mistake = 0; mistake < names.size(); ++mistake) catchers[mistake].push_back(caught[mistake]);
    }
    EXPECT_EQ(names_of(GetParam(), missed), std::vector<std::string>()) << "seed " << seed;
  }
  // Some pairs differ only on rare small cases.
  for (int sought = 0; sought < std::ssize(names); ++sought) {
    Rng rng(5, sought);
    const AnySetup setup = find_catching_case(GetParam(), rng, sought, Judge::kBaekjoon).value();
    const MistakeSet caught = mistakes_caught_by(setup, Judge::kBaekjoon);
    for (std::size_t mistake = 0; mistake < names.size(); ++mistake) catchers[mistake].push_back(caught[mistake]);
  }
  std::map<std::vector<bool>, std::string_view> first_caught_by;
  for (std::size_t mistake = 0; mistake < names.size(); ++mistake) {
    EXPECT_EQ(first_caught_by.emplace(catchers[mistake], names[mistake]).first->second, names[mistake]);
  }
}

TEST_P(Mistakes, AValidCaseIsFoundForEach) {
  const std::vector<std::string_view> names = mistake_names(GetParam());
  std::size_t small = 0;
  for (int mistake = 0; mistake < std::ssize(names); ++mistake) {
    Rng rng(3, mistake);
    const AnySetup setup = find_catching_case(GetParam(), rng, mistake, Judge::kBaekjoon).value();
    EXPECT_TRUE(parse_exact(to_string(setup)) == setup) << names[mistake];
    EXPECT_TRUE(answer_to(setup, {.mistake = std::string(names[mistake])}) != answer_to(setup)) << names[mistake];
    small += is_small(setup) ? 1 : 0;
  }
  EXPECT_GT(small, names.size() * 2 / 3);
}

TEST_P(Mistakes, TheSmallestKnownCasesCatchAllAndGenEarnsFullCredit) {
  MistakeSet caught;
  for (const AnySetup& known : smallest_known_cases(GetParam())) {
    const MistakeSet before = std::exchange(caught, caught | mistakes_caught_by(known, Judge::kBaekjoon));
    EXPECT_NE(caught, before) << "it adds nothing to the smaller ones: " << to_string(known);
  }
  EXPECT_EQ(names_of(GetParam(), all_mistakes(GetParam()) & ~caught), std::vector<std::string>());
  const std::vector<int> least = least_sizes_within(GetParam(), {}, Judge::kBaekjoon);
  for (int mistake = 0; mistake < std::ssize(least); ++mistake) {
    Rng rng(7, mistake);
    const AnySetup setup = find_catching_case(GetParam(), rng, mistake, Judge::kBaekjoon).value();
    EXPECT_LE(size_of(setup, Judge::kBaekjoon), kFullCreditFactor * least[mistake])
        << mistake_names(GetParam())[mistake];
  }
}

/// Where a turn's events leave each piece, by its id.
std::map<int, std::optional<Point>> places_after(const Frame& before, const Frame& frame) {
  std::map<int, std::optional<Point>> places;
  for (const Piece& piece : before.pieces) places[piece.id] = piece.at;
  for (const FrameEvent& event : frame.events) {
    const bool leaves = event.type == "collision" || event.type.ends_with("-out");
    places[event.piece] = leaves ? std::nullopt : std::optional(event.to);
  }
  return places;
}

TEST_P(Mistakes, EachFrameOfAReplayAgreesWithItsEvents) {
  const std::vector<std::string_view> names = mistake_names(GetParam());
  for (int i = 0; i < 12 * std::ssize(names); ++i) {
    const int mistake = i / 12;
    Rng rng(13, i);
    const AnySetup setup = i % 12 < 2 ? find_catching_case(GetParam(), rng, mistake, Judge::kBaekjoon).value()
                                      : random_case(GetParam(), rng, 2 * (i % 12));
    std::vector<Frame> frames;
    replay(setup, names[mistake], [&](const Frame& frame) { frames.push_back(frame); });
    for (std::size_t turn = 1; turn < std::min<std::size_t>(frames.size(), 40); ++turn) {
      auto places = places_after(frames[turn - 1], frames[turn]);
      for (const Piece& piece : frames[turn].pieces) {
        ASSERT_TRUE(piece.at == places[piece.id] && (!piece.at || on_board(*piece.at, extent_of(setup).side)))
            << names[mistake] << ", turn " << turn << ", piece " << piece.id << " of " << to_string(setup);
      }
    }
  }
}

}  // namespace
}  // namespace gridrun
