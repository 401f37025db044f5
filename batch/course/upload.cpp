#include "batch/course/upload.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "batch/course/course_sites.hpp"
#include "batch/run/files/zip_writer.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

/// What becomes of a cell. From `kAbsent` on it gets a row in review.csv, and after that the row waits for the teacher.
enum class CellFate : std::uint8_t {
  kFilled,
  kWaived,
  kAbsent,
  kIncomplete,
  kLapsed,
  kNoOwner,
  kInDoubt,
  kZero,
  kOtherMark
};

/// The roster with the marks that are certain filled in.
struct Grades {
  std::string csv;                       // with commas, in UTF-8, and starting at the header, as the sites take it
  std::vector<const Submitter*> filled;  // for each student, the mark that their cell was given; or null
  std::vector<CellFate> fates;           // for each mark
  bool is_whole = true;                  // the download and the results lack nothing
  Message summary;
};

/// The rule of docs/class.md, for the cells of one student.
CellFate fate_of(const Submitter& one, std::span<const std::string_view> cells, bool is_whole) {
  const bool is_decided = one.mark.has_decided("score");
  const auto holds_word = [](std::string_view cell) { return read_mark_cell(cell) == MarkCell::kWord; };
  const auto holds_other = [&](std::string_view cell) {
    return read_mark_cell(cell) != MarkCell::kEmpty && decimal_in(cell) != one.mark.points;
  };
  if (one.mark.lapsed) return CellFate::kLapsed;
  if (is_decided && one.who.decision->score == Decision::kSkip) return CellFate::kWaived;
  if (one.who.absent && !is_decided)
    return std::ranges::all_of(cells, holds_word) ? CellFate::kWaived : CellFate::kAbsent;

  // 1. The owner is certain. With no cell and no doubt, the teacher has said that the hand-in does not count.
  if (!one.who.owner_doubt.empty()) return CellFate::kNoOwner;
  if (cells.empty()) return CellFate::kWaived;
  // 2. The download and the results are whole, and the mark has no review.
  if (!is_whole) return CellFate::kIncomplete;
  if (!one.mark.review.empty() || !one.mark.points) return CellFate::kInDoubt;
  if (is_decided) return CellFate::kFilled;
  // 3. It is above 0.
  if (*one.mark.points <= 0) return CellFate::kZero;
  // 4. The cell is empty, or holds that mark.
  return std::ranges::any_of(cells, holds_other) ? CellFate::kOtherMark : CellFate::kFilled;
}

/// A team's cells may have different fates.
struct CellFates {
  CellFate together;
  std::vector<std::size_t> filled_students;
};

CellFates fates_of(const Submitter& one, const Course& course, bool is_whole) {
  CellFates fates{fate_of(one, course.cells_of(one.who.roster_rows), is_whole)};
  for (const RosterRow& owner : one.who.roster_rows) {
    if (fate_of(one, course.cells_of({&owner, 1}), is_whole) == CellFate::kFilled)
      fates.filled_students.push_back(owner.student);
  }
  return fates;
}

/// Canvas's import posts every cell that differs from the live one, so any other column or row would undo newer marks.
void keep_only_filled(std::vector<SheetRow>& rows, const Course& course, std::span<const Submitter* const> filled) {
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
    if (column == course.mark_column || is_one_of(normalised(roster.sheet.header()[column]), kIdentity))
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

bool lacks_nothing(const Results& results) {
  return std::ranges::none_of(results.notes, &NoteRecord::incomplete) &&
         std::ranges::none_of(results.closing_notes, &NoteRecord::incomplete);
}

Grades fill_in_grades(const Course& course, const Results& results) {
  const Roster& roster = *course.roster;
  Grades grades{.filled = std::vector<const Submitter*>(roster.students.size())};
  std::vector<SheetRow> rows = roster.sheet.rows;
  grades.is_whole = lacks_nothing(results);
  for (const Submitter& one : results.submitters) {
    const CellFates fates = fates_of(one, course, grades.is_whole);
    grades.fates.push_back(fates.together);
    for (const std::size_t student : fates.filled_students) {
      grades.filled[student] = &one;
      for (const std::size_t row : roster.students[student].sheet_rows)
        rows[row].cells[*course.mark_column] = points_text(one.mark.points);
    }
  }

  if (roster.site == Site::kCanvas) {
    keep_only_filled(rows, course, grades.filled);
  } else {
    grades.csv = kCsvMark;  // which Canvas refuses
  }
  // The text is the teacher's own, and a site would store any guard against formulas.
  for (const SheetRow& row : rows) grades.csv += csv_row(row.cells, /*guard=*/nullptr);
  grades.summary = summary_of(grades, course);
  return grades;
}

Message cause_of(CellFate fate, const Submitter& one, bool saw_everyone) {
  switch (fate) {
    case CellFate::kWaived: return message("reason.waived");
    case CellFate::kAbsent: return message(saw_everyone ? "reason.absent" : "reason.unseen");
    case CellFate::kIncomplete: return list_of({message("reason.incomplete"), one.mark.review});
    case CellFate::kZero: return message("reason.zero");
    case CellFate::kOtherMark: return message("reason.other-mark");
    default: return list_of({one.mark.score ? Message() : message("decision.not-graded"), one.mark.review});
  }
}

/// Why the mark was not written, what the roster holds, and what is proposed.
Message why_not_filled(CellFate fate, const Submitter& one, bool saw_everyone, const Course& course) {
  std::vector<Message> parts{cause_of(fate, one, saw_everyone)};
  for (const RosterRow& owner : one.who.roster_rows) {
    for (const std::string_view cell : course.cells_of({&owner, 1})) {
      if (!trimmed(cell).empty()) parts.push_back(message("reason.cell", owner.text(), clipped(cell, 100)));
    }
    if (const std::string& status = course.roster->students[owner.student].status; !trimmed(status).empty())
      parts.push_back(message("reason.status", owner.text(), clipped(status, 200)));
  }
  if (one.mark.points && fate != CellFate::kWaived)
    parts.push_back(message(fate == CellFate::kLapsed ? "reason.undecided" : "reason.proposed",
                            points_text(one.mark.points), points_text(one.mark.full_points)));
  return list_of(parts);
}

Message reason_for(CellFate fate, const Submitter& one, bool saw_everyone, const Course& course) {
  if (fate < CellFate::kAbsent) return list_of({message("decision.applied"), one.computed.doubt}, ": ");
  return why_not_filled(fate, one, saw_everyone, course);
}

/// Fills in what the row is about. Beside a decision, what is there already stays.
void describe_work(DecisionRow& row, const Submitter& one) {
  const std::vector<Work>& works = row.decision.works;
  const bool gets_first_hand_in =
      std::ranges::count(works, "", &Work::files) > 0 && !one.who.absent && !one.mark.lapsed;
  if (works.empty() || gets_first_hand_in) row.cells[kWork] = to_cell(one.mark.work);
  if (row.cells[kScore].empty() || row.confirmed)
    row.cells[kComputed] = one.computed.score ? percentage(*one.computed.score) : "";
}

/// The shortest that fits no one else. `names` has the keys of everyone's.
std::string name_of_row(const Submitter& one, const std::multiset<std::string>& names) {
  if (!one.who.absent) return one.who.submitter;
  for (const std::string& name : {one.who.id, one.who.handle()}) {
    if (!name.empty() && !is_rounded_number(name) && names.count(key_of(words_of(name))) == 1) return name;
  }
  return one.who.roster_rows.front().text_with_line();
}

/// review.csv: the decisions so far, and a row for each cell that was not filled. Those for no hand-in come last.
struct ReviewSheet {
  std::string csv;
  int open_rows = 0;  // that wait for the teacher
};

/// The keys of everyone's ids and names, once for each who has it.
std::multiset<std::string> names_in(const Results& results) {
  std::multiset<std::string> names;
  for (const Submitter& one : results.submitters) {
    std::set<std::string> own{key_of(words_of(one.who.submitter)), key_of(words_of(one.who.id)),
                              key_of(words_of(one.who.handle()))};
    for (const RosterRow& row : one.who.roster_rows) own.insert({key_of(words_of(row.id)), key_of(words_of(row.name))});
    names.insert(own.begin(), own.end());
  }
  return names;
}

ReviewSheet make_review_sheet(const Course& course, const Results& results, const Grades& grades,
                              const Messages& messages) {
  ReviewSheet sheet{std::string(kCsvMark) + csv_row(course.decisions.titles, guarded)};
  std::vector<DecisionRow> rows = course.decisions.rows;
  for (const NoteRecord& note : results.closing_notes) {
    if (!note.lapsed_row) continue;
    if (note.lapsed_row < rows.size())
      rows[*note.lapsed_row].cells[kReason] =
          messages("decision.submitter-gone", rows[*note.lapsed_row].cells[kSubmitter]);
    ++sheet.open_rows;
  }
  const std::multiset<std::string> names = names_in(results);
  const bool saw_everyone = grades.is_whole && results.start.whole_class == true;
  std::set<std::size_t> of_absent;
  for (std::size_t i = 0; i < results.submitters.size(); ++i) {
    const Submitter& one = results.submitters[i];
    const CellFate fate = grades.fates[i];
    sheet.open_rows += fate > CellFate::kAbsent ? 1 : 0;
    std::vector<std::size_t> places = one.who.decision_rows;
    const bool is_only_kept = !places.empty() && !one.who.decision;
    if (places.empty() && fate >= CellFate::kAbsent) {
      places.push_back(rows.size());
      rows.push_back({.cells = std::vector<std::string>(course.decisions.titles.size())});
      rows.back().cells[kSubmitter] = name_of_row(one, names);
    }
    for (const std::size_t place : places) {
      if (!is_only_kept) describe_work(rows[place], one);
      rows[place].cells[kReason] = escaped(messages(reason_for(fate, one, saw_everyone, course)));
      if (one.who.absent) of_absent.insert(place);
    }
  }
  for (std::size_t place = 0; place < rows.size(); ++place) {
    if (!of_absent.contains(place)) sheet.csv += csv_row(rows[place].cells, guarded);
  }
  for (const std::size_t place : of_absent) sheet.csv += csv_row(rows[place].cells, guarded);
  return sheet;
}

/// What the site calls the student's page; or empty. In a group assignment Moodle reads the number as a group's.
std::string site_name_of_page(const Identity& who, const Student& student, const Roster& roster) {
  std::string own = !roster.site || who.site == roster.site ? who.feedback_name : "";
  if (roster.site != Site::kMoodle) return own;
  if (const std::optional<std::size_t> group = roster.column(Holds::kTeam))
    return normalised(roster.cell(student, *group)) == normalised(who.label) ? own : "";
  if (who.site == Site::kMoodle || student.row.id.empty()) return own;
  return moodle_feedback_name(student.row.name.empty() ? "Participant" : student.row.name, student.row.id);
}

/// A page shows its mark, so it goes back only with that mark.
ZipContents pages_to_send(const Roster& roster, const Results& results, const Grades& grades,
                          const FeedbackPage& page_of) {
  UniqueFileNames names;
  std::map<const Submitter*, std::string> file_names;
  for (const Submitter& one : results.submitters) {
    if (one.gets_page()) file_names[&one] = names.next_for(one.who.submitter) + ".html";
  }
  ZipContents files;
  for (const Student& student : roster.students) {
    const Submitter* const one = grades.filled[student.row.student];
    if (one == nullptr || !one->gets_page()) continue;
    const std::string name = site_name_of_page(one->who, student, roster);
    files[name.empty() ? file_names[one] : name] = [&page_of, one] { return page_of(*one); };
  }
  return files;
}

}  // namespace

void note_cells(const Course& course, Results& results) {
  const bool is_whole = lacks_nothing(results);
  for (Submitter& one : results.submitters) {
    const auto [fate, filled_students] = fates_of(one, course, is_whole);
    CellOutcome& cell =
        one.mark.cell.emplace(CellOutcome{.is_written = !filled_students.empty(), .waits = fate > CellFate::kAbsent});
    if (fate == CellFate::kFilled) continue;
    cell.why_not = why_not_filled(fate, one, is_whole && results.start.whole_class == true, course);
    cell.why_not_for_student = message(fate == CellFate::kWaived      ? "cell.waived"
                                       : fate == CellFate::kOtherMark ? "cell.other-mark"
                                                                      : "cell.waits");
  }
}

std::vector<Message> write_upload(const Course& course, const Results& results, const Messages& messages,
                                  const FeedbackPage& page_of) {
  const std::string& folder = course.options.upload;
  const Grades grades = fill_in_grades(course, results);
  const ReviewSheet review = make_review_sheet(course, results, grades, messages);
  const bool is_second = holds_other_content(folder + kGradesFile, grades.csv);
  const ContentWriter zip = [&](int descriptor) {
    return write_zip(descriptor, pages_to_send(*course.roster, results, grades, page_of));
  };

  const FolderLock lock(folder);
  const auto typed = [](const DecisionRow& row) { return row.cells; };
  if (!std::ranges::equal(read_decisions(course.options).rows, course.decisions.rows, {}, typed, typed))
    throw Failure(at_path(folder, message("upload.decisions-changed")));
  replace_together({{folder + kReviewFile, writer_of(review.csv)},
                    {folder + kGradesFile, writer_of(grades.csv)},
                    {folder + kFeedbackFile, zip}});

  std::vector<Message> lines{at_path(folder + kGradesFile, grades.summary)};
  if (is_second && course.roster->site == Site::kMoodle)
    lines.push_back(message("summary.note", message("upload.fresh-worksheet")));
  const std::string shown = display_name(folder);
  if (!grades.is_whole) {
    lines.push_back(message("upload.next-complete"));
  } else if (review.open_rows > 0) {
    lines.push_back(message("upload.next-review", review.open_rows, shown + kReviewFile));
  } else {
    lines.push_back(message("upload.next-upload", shown + kGradesFile, shown + kFeedbackFile));
  }
  return lines;
}

}  // namespace gridrun
