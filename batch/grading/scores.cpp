#include "batch/grading/scores.hpp"

#include <algorithm>
#include <climits>
#include <unordered_map>

#include "batch/grading/set_cover.hpp"
#include "batch/system/failure.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {
namespace {

double percentage_passed(const CheckedSubmission& submission, Scoring scoring) {
  int counted = 0;
  int passed = 0;
  for (const CheckedCase& one : submission.cases) {
    if (!uses_slot(one.excluded)) continue;
    ++counted;
    passed += (scoring == Scoring::kValid ? one.verdict != Verdict::kInvalid : passes(one.verdict)) ? 1 : 0;
  }
  return counted == 0 ? 0 : 100 * (static_cast<double>(passed) / counted);
}

class StrengthScorer {
 public:
  explicit StrengthScorer(CheckedClass& checked) : mistakes_(checked.mistakes) {
    for (int i = 0; i < std::ssize(mistakes_); ++i) places_.emplace(mistakes_[i].name, i);
    for (const CheckedSubmission& submission : checked.submissions) {
      for (const CheckedCase& one : submission.cases) {
        for (const int mistake : places_of(one.catches)) {
          if (mistakes_[mistake].first_input.empty()) mistakes_[mistake].first_input = one.name;
        }
      }
    }
    // Nothing says beforehand that a program is wrong, so an input that it fails is proof enough.
    for (MistakeRecord& mistake : mistakes_) {
      mistake.catchable =
          !mistake.given && (mistake.reachable || (checked.start.programs && !mistake.first_input.empty()));
      catchable_ += mistake.catchable ? 1 : 0;
    }
  }

  [[nodiscard]] int catchable() const { return catchable_; }

  double score(CheckedSubmission& submission) {
    std::vector<std::vector<int>> sets;
    std::vector<int> sizes(mistakes_.size(), INT_MAX);  // of the smallest case that catches each
    for (CheckedCase& one : submission.cases) {
      const std::vector<int>& own = sets.emplace_back(catchable_of(one.catches));
      one.counted_catches = static_cast<int>(own.size() + catchable_of(one.would_catch).size());
      for (const int mistake : own) sizes[mistake] = std::min(sizes[mistake], one.size);
    }

    Strength& strength = submission.who.strength.emplace(Strength{.catchable = catchable_});
    std::vector<double> credits(mistakes_.size());
    for (std::size_t i = 0; i < mistakes_.size(); ++i) {
      if (sizes[i] == INT_MAX) {
        if (mistakes_[i].catchable) strength.missed.push_back(mistakes_[i].name);
        continue;
      }
      ++mistakes_[i].caught_by;
      ++strength.caught;
      credits[i] = credit_for(mistakes_[i], sizes[i]);
      if (credits[i] < 1) strength.partial.push_back({mistakes_[i].name, credits[i], sizes[i]});
    }

    // A case is needed only where it earns all that the submitter earns.
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const int size = submission.cases[i].size;
      std::erase_if(sets[i], [&](int mistake) { return credit_for(mistakes_[mistake], size) < credits[mistake]; });
      submission.cases[i].redundant = true;
    }
    for (const std::size_t needed : small_cover(sets)) submission.cases[needed].redundant = false;
    return weighted_score(mistakes_, credits);
  }

 private:
  using Names = std::optional<std::vector<std::string>>;

  [[nodiscard]] std::vector<int> places_of(const Names& names) const {
    std::vector<int> places;
    if (!names) return places;
    for (const std::string& name : *names) {
      if (const auto found = places_.find(name); found != places_.end()) places.push_back(found->second);
    }
    return places;
  }

  [[nodiscard]] std::vector<int> catchable_of(const Names& names) const {
    std::vector<int> places = places_of(names);
    std::erase_if(places, [&](int mistake) { return !mistakes_[mistake].catchable; });
    return places;
  }

  std::vector<MistakeRecord>& mistakes_;
  std::unordered_map<std::string_view, int> places_;
  int catchable_ = 0;
};

}  // namespace

double credit_for(const MistakeRecord& mistake, int size) {
  // Neither size is known unless the scoring is focused.
  const int full = kFullCreditFactor * mistake.least_size;
  return size <= full ? 1 : static_cast<double>(full) / size;
}

double weighted_score(std::span<const MistakeRecord> mistakes, std::span<const double> credits) {
  double earned = 0;
  double total = 0;
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    if (!mistakes[i].catchable) continue;
    earned += mistakes[i].weight * credits[i];
    total += mistakes[i].weight;
  }
  return total == 0 ? 0 : 100 * (earned / total);
}

void score_class(CheckedClass& checked) {
  const StartRecord& start = checked.start;
  std::optional<StrengthScorer> strength;
  if (start.strength) strength.emplace(checked);
  // Another shard's inputs may yet fail a program.
  if (strength && !(start.programs && start.shard.count > 1)) {
    if (strength->catchable() == 0)
      throw Failure(start.programs ? "usage.no-wrong-program" : "usage.nothing-catchable");
    if (std::ranges::none_of(checked.mistakes,
                             [](const MistakeRecord& one) { return one.catchable && one.weight > 0; }))
      throw Failure("weight.all-zero");
  }

  for (CheckedSubmission& submission : checked.submissions) {
    SubmitterRecord& who = submission.who;
    double score = strength ? strength->score(submission) : percentage_passed(submission, start.scoring);
    if (start.min_cases) {
      const bool scores_claims = !strength && start.scoring != Scoring::kValid;
      who.good_cases = std::ranges::count_if(submission.cases, [&](const CheckedCase& one) {
        return counts_as_good(one, start.require_answers) && !(scores_claims && one.verdict == Verdict::kWa);
      });
      score *= std::min(1.0, static_cast<double>(*who.good_cases) / *start.min_cases);
    }
    who.computed = score;
  }
}

}  // namespace gridrun
