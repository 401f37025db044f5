#include "batch/grading/baseline.hpp"

#include <algorithm>

#include "batch/grading/scores.hpp"
#include "core/games/catches.hpp"
#include "core/games/games.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {
namespace {

constexpr int kMostRandomCases = 60;  // of each kind, in all of its sets
constexpr int kMostRandomSets = 5;

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The credit for each mistake that one random case earns. One that is out of bounds is drawn again, as a student
/// would.
std::vector<double> credits_of_random_case(const CheckedClass& checked, bool small, Rng rng) {
  constexpr int kTries = 100;
  const StartRecord& start = checked.start;
  const CaseBounds bounds{start.max_pieces, start.max_turns};
  std::vector<double> credits(checked.mistakes.size());
  for (int tries = 0; tries < kTries; ++tries) {
    const int scale = rng.between(0, kLargestScale);
    const AnySetup setup =
        bounds.cut_down(small ? random_small_case(*start.game, rng) : random_case(*start.game, rng, scale));
    if (!bounds.admit(setup, start.judge)) continue;
    const MistakeSet caught = mistakes_caught_by(setup, start.judge);
    const int size = start.scoring == Scoring::kFocused ? size_of(setup, start.judge) : 0;
    for (std::size_t i = 0; i < credits.size(); ++i) credits[i] = caught[i] ? credit_for(checked.mistakes[i], size) : 0;
    break;
  }
  return credits;
}

/// The median of a few sets, since one set of few cases is a matter of luck.
RandomScore score_random_cases(const CheckedClass& checked, bool small, int cases, const Workers& workers) {
  std::vector<double> scores(std::min(kMostRandomCases / cases, kMostRandomSets));
  std::vector<std::vector<double>> credits(scores.size() * cases);
  workers.for_each(credits.size(),
                   [&](std::size_t i) { credits[i] = credits_of_random_case(checked, small, Rng(0, i)); });
  for (std::size_t set = 0; set < scores.size(); ++set) {
    std::vector<double> best(checked.mistakes.size());
    for (const std::vector<double>& own : std::span(credits).subspan(set * cases, cases))
      std::ranges::transform(best, own, best.begin(), std::ranges::max);
    scores[set] = weighted_score(checked.mistakes, best);
  }
  return {small, cases, median_of(scores)};
}

}  // namespace

void find_baseline(CheckedClass& checked, const Workers& workers) {
  const StartRecord& start = checked.start;
  if (!start.strength || !start.game || start.shard.count > 1) return;
  if (!start.programs && !std::ranges::equal(checked.mistakes, mistake_names(*start.game), {}, &MistakeRecord::name))
    return;

  BaselineRecord& baseline = checked.baseline.emplace(BaselineRecord{static_cast<int>(checked.mistakes.size())});
  for (const MistakeRecord& mistake : checked.mistakes) {
    if (!mistake.catchable) ++(mistake.given ? baseline.given : baseline.out_of_reach);
  }
  std::vector<double> scores;
  std::vector<double> counts;
  for (const CheckedSubmission& submission : checked.submissions) {
    if (submission.cases.empty()) continue;
    scores.push_back(submission.who.computed.value_or(0));
    counts.push_back(static_cast<double>(std::ranges::count_if(submission.cases, uses_slot, &CheckedCase::excluded)));
  }
  if (scores.empty()) return;
  baseline.median = median_of(scores);
  if (start.programs) return;
  const int usual = std::max(static_cast<int>(median_of(counts)), start.min_cases.value_or(1));
  const int cases = std::min(start.max_cases.value_or(usual), kMostRandomCases);
  for (const bool small : {true, false}) baseline.random.push_back(score_random_cases(checked, small, cases, workers));
}

}  // namespace gridrun
