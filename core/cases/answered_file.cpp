#include "core/cases/answered_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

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

std::string_view AnsweredFile::claim(std::size_t index) const {
  const std::size_t start = index == 0 ? 0 : cases[index - 1].claim_end;
  return std::string_view(claims).substr(start, cases[index].claim_end - start);
}

void AnsweredFile::append(AnsweredFile part) {
  for (AnsweredCase& one : part.cases) one.claim_end += static_cast<std::uint32_t>(claims.size());
  claims += part.claims;
  std::ranges::move(part.cases, std::back_inserter(cases));
  std::ranges::move(part.setups, std::back_inserter(setups));
  std::ranges::move(part.warnings, std::back_inserter(warnings));
  if (part.deviation) deviation = part.deviation;
  // The last part has the last word on these.
  error = part.error;
  game_of_error = part.game_of_error;
  several = part.several;
  doubt_about_error = part.doubt_about_error;
  stray_line = part.stray_line;
}

void AnsweredFile::fill(CaseRecord& record, const File& file, std::size_t index) const {
  record.file = file.name;
  record.name = file.name;
  if (several) record.name.append("#").append(fmt::format_int(first_case + index + 1).c_str());

  if (index < cases.size()) {
    record.game = game_of(cases[index].answer);
    record.answer = cases[index].answer;
    record.error.reset();
  } else {
    record.game = game_of_error;
    record.answer.reset();
    record.error = error;
  }
  record.warnings.clear();
  for (const Warning& warning : warnings) {
    if (std::min(warning.case_index - first_case, record_count() - 1) == index)
      record.warnings.push_back(warning.diagnostic);
  }
  record.path = record.error || !record.warnings.empty() ? file.display_path() : "";
}

}  // namespace gridrun
