#include "core/check/selection.hpp"

#include "core/check/case_hashes.hpp"

namespace gridrun {

CaseSelector::CaseSelector(std::span<const AnySetup> given, std::optional<int> max_cases, bool require_answers)
    : max_cases_(max_cases), require_answers_(require_answers) {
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
    seen_.clear();
    slots_used_ = 0;
  }
  one.like_given = one.likeness && given_layouts_.contains(one.likeness->layout);
  const std::string key =
      is_good(one, require_answers_) ? one.fingerprint : one.fingerprint + ' ' + one.claimed.value_or("");
  if (given_fingerprints_.contains(one.fingerprint)) {
    one.excluded = Exclusion::kGiven;
  } else if (seen_.contains(key)) {
    one.excluded = Exclusion::kDuplicate;
  } else if (slots_used_ == max_cases_) {
    one.excluded = Exclusion::kOverLimit;
  } else {
    ++slots_used_;
    if (!one.error) seen_.insert(key);
  }
}

std::optional<Exclusion> exclusion_by_content(const AnySetup& setup, Game game, CaseBounds bounds, Judge judge) {
  if (game_of(setup) != game) return Exclusion::kOtherGame;
  if (!bounds.admit(setup, judge)) return Exclusion::kTooLarge;
  return std::nullopt;
}

}  // namespace gridrun
