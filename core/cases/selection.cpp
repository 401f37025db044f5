#include "core/cases/selection.hpp"

#include "core/cases/case_hashes.hpp"

namespace gridrun {

CaseSelector::CaseSelector(std::span<const AnySetup> given, std::optional<int> max_cases) : max_cases_(max_cases) {
  for (const AnySetup& setup : given) {
    CheckedCase one;
    CaseHashes(setup).fill(one);
    given_fingerprints_.insert(one.fingerprint);
    given_layouts_.insert(one.likeness->layout);
  }
}

void CaseSelector::select(CheckedCase& one) {
  if (one.submitter != submitter_) {
    submitter_ = one.submitter;
    seen_ = {};
    slots_used_ = 0;
  }
  one.like_given = one.likeness && given_layouts_.contains(one.likeness->layout);
  if (given_fingerprints_.contains(one.fingerprint)) {
    one.excluded = Exclusion::kGiven;
  } else if (seen_.contains(one.fingerprint)) {
    one.excluded = Exclusion::kDuplicate;
  } else if (slots_used_ == max_cases_) {
    one.excluded = Exclusion::kOverLimit;
  } else {
    ++slots_used_;
    if (!one.error) seen_.insert(one.fingerprint);
  }
}

std::optional<Exclusion> exclusion_by_content(const AnySetup& setup, Game game, CaseBounds bounds, Judge judge) {
  if (game_of(setup) != game) return Exclusion::kOtherGame;
  if (!bounds.admit(setup, judge)) return Exclusion::kTooLarge;
  return std::nullopt;
}

}  // namespace gridrun
