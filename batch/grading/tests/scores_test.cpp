#include "batch/grading/scores.hpp"

#include <gmock/gmock.h>

#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

std::vector<std::size_t> cover_of(const std::vector<std::vector<int>>& sets) { return small_cover(sets); }

TEST(SetCover, PrefersTheEarlierOfEquals) {
  EXPECT_EQ(cover_of({{}, {1}, {1, 2}, {2, 1}, {0}}), (std::vector<std::size_t>{2, 4}));
  EXPECT_EQ(cover_of({{}, {}}), std::vector<std::size_t>());
}

TEST(SetCover, DropsAChoiceThatLaterOnesCover) {
  EXPECT_EQ(cover_of({{1, 2, 3, 4}, {0, 1, 2}, {3, 4, 5}}), (std::vector<std::size_t>{1, 2}));
}

struct Scored {
  Verdict verdict = Verdict::kValid;
  std::vector<std::string> catches;
  int size = 0;
  std::optional<Exclusion> excluded;
};

/// Of one submitter. `a` weighs 3 and `b` 1, each has a least size of 10, and `given` is not catchable.
double score_of(const StartRecord& start, const std::vector<Scored>& cases) {
  const int least = start.scoring == Scoring::kFocused ? 10 : 0;
  Results results{.start = start,
                  .mistakes = {{.name = "a", .reachable = true, .least_size = least, .weight = 3},
                               {.name = "b", .reachable = true, .least_size = least},
                               {.name = "given", .given = true, .reachable = true}}};
  Submitter& submitter = results.submitters.emplace_back();
  for (const Scored& one : cases) {
    CheckedCase& checked = submitter.cases.emplace_back();
    checked.verdict = one.verdict;
    checked.catches = one.catches;
    checked.size = one.size;
    checked.excluded = one.excluded;
  }
  score_class(results, Workers(1));
  return submitter.computed.score.value();
}

TEST(Scores, AreTheShareOfTheCasesThatCount) {
  const std::vector<Scored> cases{{Verdict::kAc},
                                  {Verdict::kValid},
                                  {Verdict::kWa},
                                  {Verdict::kInvalid},
                                  {.verdict = Verdict::kAc, .excluded = Exclusion::kDuplicate}};
  EXPECT_EQ(score_of({}, cases), 50);
  EXPECT_EQ(score_of({.scoring = Scoring::kValid}, cases), 75);
  EXPECT_EQ(score_of({.min_cases = 4}, cases), 25);
  EXPECT_EQ(score_of({}, {}), 0);
}

TEST(Scores, ByStrengthAreTheWeightOfTheCatchableMistakesThatAreCaught) {
  EXPECT_EQ(score_of({.strength = true}, {{.catches = {"a", "given"}}, {.catches = {"a"}}}), 75);
  EXPECT_EQ(score_of({.strength = true}, {{.catches = {"given"}}}), 0);
  EXPECT_EQ(score_of({.strength = true, .min_cases = 2}, {{.catches = {"a", "b"}}}), 50);
}

TEST(Scores, WhenFocusedFallBeyondTwiceTheLeastSize) {
  const StartRecord focused{.strength = true, .scoring = Scoring::kFocused};
  EXPECT_EQ(score_of(focused, {{.catches = {"a", "b"}, .size = 20}}), 100);
  EXPECT_EQ(score_of(focused, {{.catches = {"a", "b"}, .size = 80}}), 25);
  EXPECT_EQ(score_of(focused, {{.catches = {"a", "b"}, .size = 80}, {.catches = {"a"}, .size = 5}}), 81.25);
}

TEST(Weights, TheNarrowestNameWinsInAnyOrder) {
  for (const std::vector<std::string>& texts :
       {std::vector<std::string>{"HARD/=4", "hard/2=0.5"}, {"hard/2=0.5", "HARD/=4"}}) {
    std::array weights{1.0, 1.0, 1.0};
    const std::vector<Weighed> items{{names_of_file("easy/1.in"), weights.data()},
                                     {names_of_file("hard/1.in"), &weights[1]},
                                     {names_of_file("hard/2.in"), &weights[2]}};
    apply_weights(parse_weights(texts), items, {});
    EXPECT_THAT(weights, testing::ElementsAre(1, 4, 0.5));
  }
}

TEST(Weights, ThatCannotBeMeantAreRefused) {
  for (const std::vector<std::string>& texts :
       {std::vector<std::string>{"stun"}, {"stun=-1"}, {"stun=nan"}, {"=2"}, {std::string("stun=1"), "STUN=2"}})
    EXPECT_THROW(parse_weights(texts), Failure) << texts.back();
}

}  // namespace
}  // namespace gridrun
