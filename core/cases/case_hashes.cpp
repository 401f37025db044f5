#include "core/cases/case_hashes.hpp"

#include "core/games/games.hpp"
#include "core/text/hash.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {

CaseHashes::CaseHashes(const AnySetup& setup, std::string_view exact_text)
    : whole_(exact_text.empty() ? hash_of(to_string(setup)) : hash_of(exact_text)),
      duration_(extent_of(setup).duration) {
  const CaseParts parts = facts_of(game_of(setup)).parts(setup);
  layout_ = hash_of(parts.layout);
  order_ = static_cast<std::uint32_t>(hash_of(parts.order));
}

void CaseHashes::fill(CheckedCase& record) const {
  write_hash(whole_, record.fingerprint);
  record.likeness = {.order = order_, .duration = duration_};
  write_hash(layout_, record.likeness->layout);
}

}  // namespace gridrun
