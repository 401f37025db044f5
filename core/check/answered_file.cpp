#include "core/check/answered_file.hpp"

#include <algorithm>

namespace gridrun {

std::string_view AnsweredFile::claim(std::size_t index) const {
  const std::size_t start = index == 0 ? 0 : cases[index - 1].claim_end;
  return std::string_view(claims).substr(start, cases[index].claim_end - start);
}

void AnsweredFile::fill(CaseRecord& record, const File& file, std::size_t index) const {
  record.file = file.name;
  record.name = file.name;
  if (several) record.name.append("#").append(std::to_string(index + 1));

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
    if (std::min(warning.case_index, record_count() - 1) == index) record.warnings.push_back(warning.diagnostic);
  }
  record.path = record.error || !record.warnings.empty() ? file.display_path() : "";
}

}  // namespace gridrun
