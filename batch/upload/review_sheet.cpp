#include "batch/upload/review_sheet.hpp"

#include <set>

#include "batch/report/escape.hpp"

namespace gridrun {
namespace {

/// Empty if nothing is left to decide.
Message what_is_open(const Standing& who) {
  const bool waived =
      who.decision && (who.decision->score == Decision::kSkip || who.decision->owner == Decision::kNobody);
  return list_of({who.score || waived ? Message() : message("decision.not-graded"), who.review});
}

void describe(const Standing& who, const Message& open, const Messages& messages, std::vector<std::string>& cells) {
  if (cells[kScore].empty()) cells[kComputed] = who.computed ? percentage(*who.computed) : "";
  cells[kReason] = escaped(messages(open.empty() ? list_of({message("decision.applied"), who.doubt}, ": ") : open));
}

}  // namespace

ReviewSheet make_review_sheet(const DecisionSheet& decisions, std::span<const Standing> marks,
                              std::span<const NoteRecord> lapses, const Messages& messages) {
  ReviewSheet sheet{std::string(kCsvMark)};
  std::vector<std::vector<std::string>> rows{decisions.titles};
  for (const DecisionRow& row : decisions.rows) rows.push_back(row.cells);
  for (const NoteRecord& note : lapses) {
    if (note.lapsed_row < decisions.rows.size())
      rows[*note.lapsed_row + 1][kReason] = messages("decision.submitter-gone", rows[*note.lapsed_row + 1][kSubmitter]);
    ++sheet.open_rows;
  }
  std::multiset<std::string> names;
  for (const Standing& who : marks) names.insert({key_of(words_of(who.submitter)), key_of(words_of(who.id))});

  for (const Standing& who : marks) {
    const Message reason = what_is_open(who);
    // Such a doubt ends when its cause does, which has a row of its own.
    const bool is_open = !reason.empty() && (!who.doubt_is_shared || who.lapsed);
    sheet.open_rows += is_open ? 1 : 0;
    std::vector<std::size_t> places = who.decision_rows;
    if (places.empty() && is_open) {
      places.push_back(rows.size() - 1);
      const bool by_id = who.absent && !who.id.empty() && names.count(key_of(words_of(who.id))) == 1;
      rows.emplace_back(decisions.titles.size())[kSubmitter] = by_id ? who.id : handle_of(who);
    }
    for (const std::size_t place : places) describe(who, reason, messages, rows[place + 1]);
  }
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) sheet.csv += csv_quoted(guarded(cell)) + (&cell == &row.back() ? '\n' : ',');
  }
  return sheet;
}

}  // namespace gridrun
