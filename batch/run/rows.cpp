#include "batch/run/rows.hpp"

#include <algorithm>

#include "core/games/case_text.hpp"

namespace gridrun {
namespace {

bool has_wrong_claim(const AnsweredFile& answered, std::size_t index, const Rules& rules) {
  return index < answered.cases.size() && rules.mistake.empty() && !answered.claim(index).empty() &&
         !is_accepted(answered.claim(index), answered.cases[index].answer, rules.judge);
}

}  // namespace

bool RowFormatter::append(std::string& rows, const File& file, const AnsweredFile& answered) {
  if (answered.error || !answered.warnings.empty()) return false;
  for (std::size_t index = 0; index < answered.cases.size() && !answered.claims.empty(); ++index) {
    if (has_wrong_claim(answered, index, context_.rules)) return false;
  }
  // A sink formats every row or none.
  for (std::size_t index = 0; index < answered.cases.size(); ++index) {
    answered.fill(scratch_, file, index);
    if (!context_.sink.format_row(scratch_, rows)) return false;
  }
  return true;
}

Outcomes::Outcome& Outcomes::outcome_for_rows_of(const File& file) {
  if (outcomes_.empty() || outcomes_.back().row_count == 0) return outcomes_.emplace_back(Outcome{&file});
  const auto note = std::ranges::lower_bound(noted_, outcomes_.back().file, {}, &FileUse::file);
  return note != noted_.end() && note->file < &file ? outcomes_.emplace_back(Outcome{&file}) : outcomes_.back();
}

void Outcomes::add(const File& file, AnsweredFile answered, const Message& not_written) {
  Outcome& outcome = outcome_for_rows_of(file);
  if (not_written.empty() && formatter_.append(outcome.rows, file, answered)) {
    outcome.row_count += std::ssize(answered.cases);
    return;
  }
  if (outcome.row_count == 0) outcomes_.pop_back();
  outcomes_.push_back({.file = &file, .answered = std::move(answered), .not_written = not_written});
}

void Outcomes::add_rows(const File& file, std::string_view rows, std::int64_t count) {
  Outcome& outcome = outcome_for_rows_of(file);
  outcome.rows += rows;
  outcome.row_count += count;
}

void Outcomes::write_to(std::span<const FileUse>& to_note) const {
  Row record = CaseRecord{};
  auto& one = std::get<CaseRecord>(record);
  for (const auto& [file, rows, row_count, answered, not_written] : outcomes_) {
    for (; !to_note.empty() && to_note[0].file < file; to_note = to_note.subspan(1))
      context_.sink.write(note_of(to_note[0]));
    if (row_count > 0) context_.sink.write_rows(rows, row_count);
    for (std::size_t index = 0; index < answered.record_count(); ++index) {
      answered.fill(one, *file, index);
      if (has_wrong_claim(answered, index, context_.rules)) {
        one.path = file->display_path();
        one.warnings.push_back(
            {answered.cases[index].claim_line,
             message("input.wrong-claim", clipped(answered.claim(index), 200), to_string(*one.answer))});
      }
      context_.sink.write(record);
    }
    if (!not_written.empty())
      context_.sink.write(NoteRecord{.name = std::string(file->name), .message = not_written, .failure = true});
  }
}

}  // namespace gridrun
