#include "batch/course/upload.hpp"

#include <filesystem>

#include "batch/course/course_sites.hpp"
#include "batch/course/grades.hpp"
#include "batch/course/review_sheet.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "core/text/encoding.hpp"
#include "core/text/escape.hpp"
#include "core/text/table.hpp"

namespace gridrun {

namespace {

/// What the site calls the student's page; or empty. In a group assignment Moodle reads the number as a group's.
std::string site_name_of_page(const Standing& who, const Student& student, const Roster& roster) {
  std::string own = !roster.site || who.site == roster.site ? who.feedback_name : "";
  if (roster.site != Site::kMoodle) return own;
  if (const std::optional<std::size_t> group = roster.column(Holds::kTeam))
    return title_of(roster.cell(student, *group)) == title_of(who.label) ? own : "";
  if (who.site == Site::kMoodle || student.row.id.empty()) return own;
  return moodle_feedback_name(student.row.name.empty() ? "Participant" : student.row.name, student.row.id);
}

}  // namespace

Upload::Upload(const Course& course, ReportOptions options, Console& console)
    : course_(course), options_(std::move(options)), console_(console), uploads_(!course.options.upload.empty()) {
  std::error_code absent;
  if (uploads_ && std::filesystem::equivalent(course.options.upload + kGradesFile, course.options.roster, absent))
    throw Failure(at_path(course.options.roster, message("roster.would-be-replaced")));
  if (uploads_ && std::filesystem::exists(course.options.upload + kGradesFile, absent) &&
      !std::filesystem::exists(course.options.upload + kReviewFile, absent))
    throw Failure(at_path(course.options.upload + kGradesFile, message("upload.not-ours")));
  if (uploads_) {
    deflater_.emplace();
    options_.keep_feedback = [this](const std::string& submitter, const std::string& file_name, std::string_view page) {
      pages_[submitter] = {file_name, deflater_->deflate(page)};
    };
  }
  report_ = make_report(options_, console);
}

void Upload::write(const Record& record) {
  report_->write(record);
  if (!uploads_) return;
  if (const auto* start = std::get_if<StartRecord>(&record)) {
    uploads_ = !start->dry_run && start->shard.count == 1;
    all_.is_whole_class = start->whole_class == true;
  }
  if (const auto* note = std::get_if<NoteRecord>(&record)) {
    if (note->lapsed_row) all_.lapses.push_back(*note);
    if (note->incomplete) all_.is_whole = false;
  }
  if (const auto* who = std::get_if<SubmitterRecord>(&record)) all_.marks.push_back(*who);
  if (const auto* one = std::get_if<SubmissionRecord>(&record); one != nullptr && one->latest)
    all_.marks.push_back(*one);
}

void Upload::finish() {
  if (!uploads_) return;
  const std::string& folder = course_.options.upload;
  const Grades grades = fill_in_grades(course_, all_.marks, all_.is_whole);
  const Messages messages = options_.messages();
  const ReviewSheet review = make_review_sheet(course_, all_, grades.fates, messages);
  const bool is_second = holds_other_content(folder + kGradesFile, grades.csv);
  const ContentWriter zip = [&](int descriptor) { return write_zip(descriptor, pages_to_send(grades.filled)); };
  {
    const FolderLock lock(folder);
    const auto typed = [](const DecisionRow& row) { return row.cells; };
    if (!std::ranges::equal(read_decisions(course_.options).rows, course_.decisions.rows, {}, typed, typed))
      throw Failure(at_path(folder, message("upload.decisions-changed")));
    replace_together({{folder + kReviewFile, writer_of(review.csv)},
                      {folder + kGradesFile, writer_of(grades.csv)},
                      {folder + kFeedbackFile, zip}});
  }
  if (options_.quiet) return;
  const std::string shown = display_name(folder);
  const auto say = [&](const Message& line) { console_.print_error(escaped(messages(line))); };
  say(at_path(folder + kGradesFile, grades.summary));
  if (is_second && course_.roster->site == Site::kMoodle)
    say(message("summary.note", message("upload.fresh-worksheet")));
  say(!all_.is_whole         ? message("upload.next-complete")
      : review.open_rows > 0 ? message("upload.next-review", review.open_rows, shown + kReviewFile)
                             : message("upload.next-upload", shown + kGradesFile, shown + kFeedbackFile));
}

/// A page shows its mark, so it goes back only with that mark.
std::map<std::string, const Deflated*> Upload::pages_to_send(std::span<const Standing* const> filled) const {
  const Roster& roster = *course_.roster;
  std::map<std::string, const Deflated*> files;
  for (const Student& student : roster.students) {
    const Standing* const who = filled[student.row.student];
    const auto page = who != nullptr && !who->absent ? pages_.find(who->submitter) : pages_.end();
    if (page == pages_.end()) continue;
    const std::string name = site_name_of_page(*who, student, roster);
    files[name.empty() ? page->second.file_name : name] = &page->second.text;
  }
  return files;
}

}  // namespace gridrun
