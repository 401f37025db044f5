#include "batch/marking/selection.hpp"

#include "batch/runner/case_hashes.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {

CaseSelector::CaseSelector(std::span<const TestCase> given, const StartRecord& start) : start_(start) {
  for (const TestCase& test : given) {
    CheckedCase one;
    CaseHashes(test.setup).fill(one);
    given_fingerprints_.insert(one.fingerprint);
    given_layouts_.insert(one.likeness->layout);
  }
}

void CaseSelector::select(CheckedCase& one) {
  if (one.submitter != submitter_) {
    submitter_ = one.submitter;
    seen_.clear();
    slots_used_ = 0;
  }
  one.like_given = one.likeness && given_layouts_.contains(one.likeness->layout);
  const std::string key = is_good(one, start_) ? one.fingerprint : one.fingerprint + ' ' + one.claimed.value_or("");
  if (given_fingerprints_.contains(one.fingerprint)) {
    one.excluded = Exclusion::kGiven;
  } else if (seen_.contains(key)) {
    one.excluded = Exclusion::kDuplicate;
  } else if (slots_used_ == start_.max_cases) {
    one.excluded = Exclusion::kOverLimit;
  } else {
    ++slots_used_;
    if (!one.error) seen_.insert(key);
  }
}

std::optional<Exclusion> exclusion_by_content(const AnySetup& setup, const StartRecord& start) {
  if (game_of(setup) != start.game) return Exclusion::kOtherGame;
  if (!CaseBounds{start.max_pieces, start.max_turns}.admit(setup, start.judge)) return Exclusion::kTooLarge;
  return std::nullopt;
}

}  // namespace gridrun
