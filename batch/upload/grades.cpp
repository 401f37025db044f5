#include "batch/upload/grades.hpp"

#include <algorithm>

#include "batch/intake/roster/mark_column.hpp"
#include "batch/report/escape.hpp"
#include "batch/report/table.hpp"

namespace gridrun {
namespace {

/// What is there already may be an excuse, or a mark for work that came another way.
bool may_replace(MarkCell cell, const Standing& who) {
  if (who.has_decided("score") && who.decision->percentage) return true;
  return who.absent ? cell == MarkCell::kEmpty : cell != MarkCell::kWord;
}

/// Empty for none.
Message counted(std::string_view key, std::int64_t count) { return count > 0 ? message(key, count) : Message(); }

}  // namespace

Grades fill_in_grades(const Course& course, std::span<const Standing> marks) {
  const Roster& roster = *course.roster;
  const std::size_t column = *course.mark_column;
  Grades grades{std::string(kCsvMark), std::vector<const Standing*>(roster.students.size())};
  std::vector<SheetRow> rows = roster.sheet.rows;
  std::int64_t filled = 0;
  std::int64_t kept = 0;
  std::int64_t replaced = 0;
  for (const Standing& who : marks) {
    for (const RosterRow& row : who.points&& who.review.empty() ? who.roster_rows : std::vector<RosterRow>()) {
      std::string& cell = rows[roster.students[row.student].sheet_row].cells[column];
      const bool fills = may_replace(read_mark_cell(cell), who);
      ++(fills ? filled : kept);
      if (!fills) continue;
      replaced += read_mark_cell(cell) == MarkCell::kNumber && decimal_in(cell) != who.points ? 1 : 0;
      cell = points_text(who.points);
      grades.filled[row.student] = &who;
    }
  }

  std::int64_t open = -filled - kept;
  for (const Student& student : roster.students) {
    open += student.is_test && grades.filled[student.row.student] == nullptr ? 0 : 1;
    // Canvas takes an empty cell for an order to erase, even of the mark that a teammate's row has just given.
    std::vector<std::string>& cells = rows[student.sheet_row].cells;
    if (roster.site == Site::kCanvas && read_mark_cell(cells[column]) == MarkCell::kEmpty) cells.clear();
  }
  // The text is the teacher's own, and a site would store any guard against formulas.
  for (const SheetRow& row : rows) {
    for (const std::string& cell : row.cells)
      grades.csv += csv_quoted(cell) + (&cell == &row.cells.back() ? '\n' : ',');
  }
  grades.summary =
      list_of({message("upload.filled", filled, points_text(course.full_points), rows.front().cells[column]),
               counted("upload.replaced", replaced), counted("upload.kept", kept), counted("upload.left", open)});
  return grades;
}

}  // namespace gridrun
