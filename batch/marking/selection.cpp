#include "batch/marking/selection.hpp"

#include "batch/runner/case_hashes.hpp"

namespace gridrun {

CaseSelector::CaseSelector(std::span<const TestCase> given, std::optional<int> max_cases) : max_cases_(max_cases) {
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
    fingerprints_.clear();
    slots_used_ = 0;
  }
  one.like_given = one.likeness && given_layouts_.contains(one.likeness->layout);
  if (given_fingerprints_.contains(one.fingerprint)) {
    one.excluded = Exclusion::kGiven;
  } else if (fingerprints_.contains(one.fingerprint)) {
    one.excluded = Exclusion::kDuplicate;
  } else if (max_cases_ && slots_used_ == *max_cases_) {
    one.excluded = Exclusion::kOverLimit;
  } else {
    ++slots_used_;
    if (!one.error) fingerprints_.insert(one.fingerprint);
  }
}

}  // namespace gridrun
