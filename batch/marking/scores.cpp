#include "batch/marking/scores.hpp"

#include <algorithm>
#include <unordered_map>

#include "batch/marking/set_cover.hpp"
#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

/// The share of the cases that pass.
double share_passed(const CheckedSubmission& submission) {
  int counted = 0;
  int passed = 0;
  for (const CheckedCase& one : submission.cases) {
    if (!uses_slot(one.excluded)) continue;
    ++counted;
    passed += passes(one.verdict) ? 1 : 0;
  }
  return counted == 0 ? 0 : static_cast<double>(passed) / counted;
}

class StrengthScorer {
 public:
  explicit StrengthScorer(CheckedClass& checked) : mistakes_(checked.mistakes) {
    for (int i = 0; i < std::ssize(mistakes_); ++i) places_.emplace(mistakes_[i].name, i);
    for (const CheckedSubmission& submission : checked.submissions) {
      for (const CheckedCase& one : submission.cases) {
        for (const int mistake : catches_of(one)) {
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

  /// Returns the share of the catchable mistakes that it catches.
  double score(CheckedSubmission& submission) {
    std::vector<std::vector<int>> sets;
    std::vector<bool> caught(mistakes_.size());
    for (const CheckedCase& one : submission.cases) {
      std::vector<int>& own = sets.emplace_back(catches_of(one));
      for (const int mistake : own) caught[mistake] = true;
      std::erase_if(own, [&](int mistake) { return !mistakes_[mistake].catchable; });
    }
    for (CheckedCase& one : submission.cases) one.redundant = true;
    for (const std::size_t needed : small_cover(sets)) submission.cases[needed].redundant = false;

    Strength& strength = submission.who.strength.emplace(Strength{.catchable = catchable_});
    for (std::size_t i = 0; i < mistakes_.size(); ++i) {
      if (!mistakes_[i].catchable) continue;
      mistakes_[i].caught_by += caught[i] ? 1 : 0;
      strength.caught += caught[i] ? 1 : 0;
      if (!caught[i]) strength.missed.push_back(mistakes_[i].name);
    }
    return catchable_ == 0 ? 0 : static_cast<double>(strength.caught) / catchable_;
  }

 private:
  [[nodiscard]] std::vector<int> catches_of(const CheckedCase& one) const {
    std::vector<int> catches;
    if (!one.catches) return catches;
    for (const std::string& name : *one.catches) {
      if (const auto found = places_.find(name); found != places_.end()) catches.push_back(found->second);
    }
    return catches;
  }

  std::vector<MistakeRecord>& mistakes_;
  std::unordered_map<std::string_view, int> places_;
  int catchable_ = 0;
};

}  // namespace

void score_class(CheckedClass& checked) {
  const StartRecord& start = checked.start;
  std::optional<StrengthScorer> strength;
  if (start.strength) strength.emplace(checked);
  // Another shard's inputs may yet fail a program.
  if (strength && strength->catchable() == 0 && !(start.programs && start.shard.count > 1)) {
    throw Failure(start.programs ? "usage.no-wrong-program" : "usage.nothing-catchable");
  }

  for (CheckedSubmission& submission : checked.submissions) {
    SubmitterRecord& who = submission.who;
    double share = strength ? strength->score(submission) : share_passed(submission);
    if (start.min_cases) {
      who.good_cases = std::ranges::count_if(submission.cases, [&](const CheckedCase& one) {
        return is_good(one, start) && uses_slot(one.excluded) && one.excluded != Exclusion::kOtherGame;
      });
      share *= std::min(1.0, static_cast<double>(*who.good_cases) / *start.min_cases);
    }
    who.computed = 100 * share;
  }
}

}  // namespace gridrun
