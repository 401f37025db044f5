#include "batch/course/grades.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "batch/course/roster/roster.hpp"
#include "core/text/escape.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// The rule of docs/class.md, for the cells of one student.
CellFate fate_of(const Standing& who, std::span<const std::string_view> cells, bool is_whole) {
  const bool is_decided = who.has_decided("score");
  const auto holds_word = [](std::string_view cell) { return read_mark_cell(cell) == MarkCell::kWord; };
  const auto holds_other = [&](std::string_view cell) {
    return read_mark_cell(cell) != MarkCell::kEmpty && decimal_in(cell) != who.points;
  };
  if (who.lapsed) return CellFate::kLapsed;
  if (is_decided && who.decision->score == Decision::kSkip) return CellFate::kWaived;
  if (who.absent && !is_decided) return std::ranges::all_of(cells, holds_word) ? CellFate::kWaived : CellFate::kAbsent;

  // 1. The owner is certain. With no cell and no doubt, the teacher has said that the hand-in does not count.
  if (!who.owner_doubt.empty()) return CellFate::kNoOwner;
  if (cells.empty()) return CellFate::kWaived;
  // 2. The download and the results are whole, and the mark has no review.
  if (!is_whole) return CellFate::kIncomplete;
  if (!who.review.empty() || !who.points) return CellFate::kInDoubt;
  if (is_decided) return CellFate::kFilled;
  // 3. It is above 0.
  if (*who.points <= 0) return CellFate::kZero;
  // 4. The cell is empty, or holds that mark.
  return std::ranges::any_of(cells, holds_other) ? CellFate::kOtherMark : CellFate::kFilled;
}

/// Canvas's import posts every cell that differs from the live one, so any other column or row would undo newer marks.
void keep_only_filled(std::vector<SheetRow>& rows, const Course& course, std::span<const Standing* const> filled) {
  const Roster& roster = *course.roster;
  for (const Student& student : roster.students) {
    for (const std::size_t row : student.sheet_rows) {
      if (filled[student.row.student] == nullptr) rows[row].cells.clear();
    }
  }
  std::vector<std::size_t> kept;
  for (std::size_t column = 0; column < roster.columns.size(); ++column) {
    constexpr std::string_view kIdentity =
        "student lastname firstname id sisuserid sisloginid integrationid rootaccount section";
    if (column == course.mark_column || is_one_of(title_of(roster.sheet.header()[column]), kIdentity))
      kept.push_back(column);
  }
  for (SheetRow& row : rows) {
    if (row.cells.empty()) continue;
    const std::vector<std::string> all = std::exchange(row.cells, {});
    for (const std::size_t column : kept) row.cells.push_back(all[column]);
  }
}

Message summary_of(const Grades& grades, const Course& course) {
  constexpr std::array kKeys{"upload.waived",   "upload.absent",   "upload.incomplete", "upload.lapsed",
                             "upload.no-owner", "upload.in-doubt", "upload.zero",       "upload.other-mark"};
  std::vector<Message> parts{message("upload.filled", grades.filled.size() - std::ranges::count(grades.filled, nullptr),
                                     points_text(course.full_points),
                                     course.roster->sheet.header()[*course.mark_column])};
  for (std::size_t i = 0; i < kKeys.size(); ++i) {
    if (const auto count = std::ranges::count(grades.fates, static_cast<CellFate>(i + 1)); count > 0)
      parts.push_back(message(kKeys[i], count));
  }
  return list_of(parts);
}

}  // namespace

Grades fill_in_grades(const Course& course, std::span<const Standing> marks, bool is_whole) {
  const Roster& roster = *course.roster;
  Grades grades{.filled = std::vector<const Standing*>(roster.students.size())};
  std::vector<SheetRow> rows = roster.sheet.rows;
  for (const Standing& who : marks) {
    grades.fates.push_back(fate_of(who, course.cells_of(who.roster_rows), is_whole));
    for (const RosterRow& owner : who.roster_rows) {
      if (fate_of(who, course.cells_of({&owner, 1}), is_whole) != CellFate::kFilled) continue;
      grades.filled[owner.student] = &who;
      for (const std::size_t row : roster.students[owner.student].sheet_rows)
        rows[row].cells[*course.mark_column] = points_text(who.points);
    }
  }

  if (roster.site == Site::kCanvas) {
    keep_only_filled(rows, course, grades.filled);
  } else {
    grades.csv = kCsvMark;  // which Canvas refuses
  }
  // The text is the teacher's own, and a site would store any guard against formulas.
  for (const SheetRow& row : rows) {
    for (const std::string& cell : row.cells)
      grades.csv += csv_quoted(cell) + (&cell == &row.cells.back() ? '\n' : ',');
  }
  grades.summary = summary_of(grades, course);
  return grades;
}

}  // namespace gridrun
