#include "batch/records/duplicates.hpp"

#include <algorithm>

namespace gridrun {

void DuplicateFinder::mark(CaseRecord& one) {
  one.same_as.reset();
  if (one.fingerprint.empty()) return;
  if (one.submitter != submitter_) submitter_ = keep(one.submitter);
  const auto [first, added] = first_of_fingerprint_.try_emplace(keep(one.fingerprint));
  if (added) {
    first->second = {submitter_, keep(one.name)};
  } else if (first->second.submitter != submitter_) {
    one.same_as = {std::string(first->second.submitter), std::string(first->second.name)};
  }
}

std::string_view DuplicateFinder::keep(std::string_view text) {
  char* const kept = static_cast<char*>(memory_.allocate(text.size() + 1, 1));
  return {kept, std::ranges::copy(text, kept).out};
}

}  // namespace gridrun
