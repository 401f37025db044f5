#include "batch/records/duplicates.hpp"

#include "core/text/kept_text.hpp"

namespace gridrun {

void DuplicateFinder::mark(CaseRecord& one) {
  one.same_as.reset();
  if (one.fingerprint.empty()) return;
  if (one.submitter != submitter_) submitter_ = copy_into(memory_, one.submitter);
  const auto [first, added] = first_of_fingerprint_.try_emplace(copy_into(memory_, one.fingerprint));
  if (added) {
    first->second = {submitter_, copy_into(memory_, one.name)};
  } else if (first->second.submitter != submitter_) {
    one.same_as = {std::string(first->second.submitter), std::string(first->second.name)};
  }
}

}  // namespace gridrun
