#include "batch/course/review_sheet.hpp"

#include <algorithm>
#include <set>

#include "batch/course/decision_sheet.hpp"
#include "core/text/encoding.hpp"
#include "core/text/escape.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

Message cause_of(CellFate fate, const Standing& who, const ClassMarks& all) {
  switch (fate) {
    case CellFate::kAbsent: return message(all.is_whole && all.is_whole_class ? "reason.absent" : "reason.unseen");
    case CellFate::kIncomplete: return list_of({message("reason.incomplete"), who.review});
    case CellFate::kZero: return message("reason.zero");
    case CellFate::kOtherMark: return message("reason.other-mark");
    default: return list_of({who.score ? Message() : message("decision.not-graded"), who.review});
  }
}

Message reason_for(CellFate fate, const Standing& who, const ClassMarks& all, const Course& course) {
  if (fate < CellFate::kAbsent) return list_of({message("decision.applied"), who.doubt}, ": ");
  std::vector<Message> parts{cause_of(fate, who, all)};
  for (const RosterRow& owner : who.roster_rows) {
    for (const std::string_view cell : course.cells_of({&owner, 1})) {
      if (!trimmed(cell).empty()) parts.push_back(message("reason.cell", owner.text(), clipped(cell, 100)));
    }
    if (const std::string& status = course.roster->students[owner.student].status; !trimmed(status).empty())
      parts.push_back(message("reason.status", owner.text(), clipped(status, 200)));
  }
  if (who.points) parts.push_back(message("reason.proposed", points_text(who.points), points_text(who.full_points)));
  return list_of(parts);
}

/// Fills in what the row is about. Beside a decision, what is there already stays.
void describe_work(DecisionRow& row, const Standing& who) {
  const std::vector<Work>& works = row.decision.works;
  const bool gets_first_hand_in = std::ranges::count(works, "", &Work::files) > 0 && !who.absent && !who.lapsed;
  if (works.empty() || gets_first_hand_in) row.cells[kWork] = to_cell(who.work);
  if (row.cells[kScore].empty() || row.confirmed) row.cells[kComputed] = who.computed ? percentage(*who.computed) : "";
}

/// The shortest that fits no one else. `names` has the keys of everyone's.
std::string name_of_row(const Standing& who, const std::multiset<std::string>& names) {
  if (!who.absent) return who.submitter;
  for (const std::string& name : {who.id, handle_of(who)}) {
    if (!name.empty() && !is_rounded_number(name) && names.count(key_of(words_of(name))) == 1) return name;
  }
  return who.roster_rows.front().text_with_line();
}

std::string as_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) line += csv_quoted(guarded(cell)) + (&cell == &cells.back() ? '\n' : ',');
  return line;
}

}  // namespace

ReviewSheet make_review_sheet(const Course& course, const ClassMarks& all, std::span<const CellFate> fates,
                              const Messages& messages) {
  ReviewSheet sheet{std::string(kCsvMark) + as_line(course.decisions.titles)};
  std::vector<DecisionRow> rows = course.decisions.rows;
  for (const NoteRecord& note : all.lapses) {
    if (note.lapsed_row < rows.size())
      rows[*note.lapsed_row].cells[kReason] =
          messages("decision.submitter-gone", rows[*note.lapsed_row].cells[kSubmitter]);
    ++sheet.open_rows;
  }

  std::multiset<std::string> names;
  for (const Standing& who : all.marks) {
    std::set<std::string> own{key_of(words_of(who.submitter)), key_of(words_of(who.id)),
                              key_of(words_of(handle_of(who)))};
    for (const RosterRow& row : who.roster_rows) own.insert({key_of(words_of(row.id)), key_of(words_of(row.name))});
    names.insert(own.begin(), own.end());
  }
  std::set<std::size_t> of_absent;
  for (std::size_t i = 0; i < all.marks.size(); ++i) {
    const Standing& who = all.marks[i];
    sheet.open_rows += fates[i] > CellFate::kAbsent ? 1 : 0;
    std::vector<std::size_t> places = who.decision_rows;
    const bool is_only_kept = !places.empty() && !who.decision;
    if (places.empty() && fates[i] >= CellFate::kAbsent) {
      places.push_back(rows.size());

      rows.push_back({.cells = std::vector<std::string>(course.decisions.titles.size())});
      rows.back().cells[kSubmitter] = name_of_row(who, names);
    }
    for (const std::size_t place : places) {
      if (!is_only_kept) describe_work(rows[place], who);
      rows[place].cells[kReason] = escaped(messages(reason_for(fates[i], who, all, course)));
      if (who.absent) of_absent.insert(place);
    }
  }

  for (std::size_t place = 0; place < rows.size(); ++place) {
    if (!of_absent.contains(place)) sheet.csv += as_line(rows[place].cells);
  }
  for (const std::size_t place : of_absent) sheet.csv += as_line(rows[place].cells);
  return sheet;
}

}  // namespace gridrun
