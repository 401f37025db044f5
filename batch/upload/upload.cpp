#include "batch/upload/upload.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "batch/report/grade_reports.hpp"
#include "batch/report/table.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "batch/upload/roster_index.hpp"
#include "batch/upload/zip_writer.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// What the hand-ins say about one student of the roster.
struct Row {
  std::vector<std::string> submitters;
  std::optional<double> points;  // none if the roster's cell is to be kept
  std::string feedback_name;
};

class Upload final : public RecordSink {
 public:
  Upload(UploadOptions options, ReportOptions report, Console& console) : options_(std::move(options)) {
    if (!options_.roster.empty()) read_roster();
    if (!options_.folder.empty()) {
      report.keep_feedback = [this](const std::string& submitter, const std::string& file_name, std::string_view page) {
        pages_[submitter] = {file_name, std::string(page)};
      };
    }
    report_ = make_report(report, console);
  }

  void write(const Record& given) override {
    Record record = given;
    if (std::visit([&](auto& own) { return amend(own); }, record)) report_->write(record);
    // The pages are whole only now.
    if (std::holds_alternative<EndRecord>(record) && uploads()) write_feedback();
  }

 private:
  [[nodiscard]] bool uploads() const { return !options_.folder.empty() && !start_.dry_run; }
  [[nodiscard]] bool gives_points() const {
    return !options_.folder.empty() || options_.points || options_.late_penalty;
  }
  [[nodiscard]] std::string grades_path() const { return options_.folder + "/grades.csv"; }

  void read_roster() {
    Roster& roster = roster_.emplace(options_.roster);
    index_.emplace(roster);
    rows_.resize(roster.students().size());
    std::error_code absent;
    if (!options_.folder.empty() && std::filesystem::equivalent(grades_path(), options_.roster, absent))
      throw Failure(at_path(options_.roster, message("roster.would-be-replaced")));
    if (options_.folder.empty() && (options_.points || !gives_points())) return;
    roster.choose_column(options_.column);
    if (!options_.points) options_.points = roster.maximum();
  }

  // Each returns whether the record is to be passed on.
  static bool amend(const auto& /*other*/) { return true; }

  bool amend(StartRecord& start) {
    if (start.verb != Verb::kCheck && start.verb != Verb::kGrade) throw Failure("roster.needs-marks");
    if (roster_ && start.shard.count > 1) throw Failure("roster.shard");
    start_ = start;
    return true;
  }

  /// Saved results may have been matched with another roster.
  bool amend(NoteRecord& note) {
    incomplete_ = incomplete_ || note.failure;
    return !roster_ || !note.message.key.starts_with("roster.");
  }

  bool amend(SubmitterRecord& who) { return add_mark(who, who.mark.score); }

  bool amend(SubmissionRecord& one) { return !one.latest || add_mark(one, score_of(one)); }

  bool add_mark(auto& who, std::optional<double> score) {
    Standing& standing = who.standing;
    if (standing.absent && roster_) {
      ++absent_dropped_;
      return false;
    }
    const RosterMatch match = index_ ? index_->find({who.submitter, who.id}, standing.identity) : RosterMatch();
    for (const std::size_t student : match.students)
      who.late = who.late || (!match.ambiguous && roster_->students()[student].late);
    if (gives_points()) standing.points = score ? std::optional(points_for(*score, who.late)) : std::nullopt;
    for (const std::string& name : match.unmatched) notes_.push_back(message("roster.unmatched", name));
    if (match.ambiguous) notes_.push_back(message("roster.ambiguous", who.submitter, match.students.size()));
    has_canvas_groups_ = has_canvas_groups_ || match.other_name;
    for (const std::size_t student : match.students) {
      Row& row = rows_[student];
      row.submitters.push_back(who.submitter);
      const bool sure = standing.review.empty() && !match.ambiguous && row.submitters.size() == 1;
      row.points = sure ? standing.points : std::nullopt;
      row.feedback_name = standing.identity.site == roster_->site() ? standing.identity.feedback_name : "";
    }
    return true;
  }

  /// To two decimal places, and never rounded up to full marks.
  [[nodiscard]] double points_for(double score, bool late) const {
    const double full = options_.points.value_or(100);
    const double points = full * score / 100 * (late ? 1 - options_.late_penalty.value_or(0) / 100 : 1);
    const double rounded = std::round(points * 100) / 100;
    return rounded >= full && points < full ? std::floor(points * 100) / 100 : rounded;
  }

  bool amend(EndRecord& end) {
    if (!roster_ || start_.dry_run) return true;
    const std::int64_t absent = add_absent_students() - absent_dropped_;
    end.submitters += absent;
    if (start_.verb == Verb::kGrade) {
      end.submissions += absent;
      end.verdicts[Verdict::kMissing] += absent;
    }
    for (const Row& row : rows_) {
      if (row.submitters.size() > 1) notes_.push_back(message("roster.one-row", joined(row.submitters, ", ")));
    }
    if (uploads()) write_grades();
    const std::string path = display_name(options_.roster);
    for (const Message& note : notes_) report_->write(NoteRecord{.name = path, .path = path, .message = note});
    return true;
  }

  /// Returns their number. Where a hand-in of theirs could have been missed, their marks are in doubt.
  std::int64_t add_absent_students() {
    Standing standing{.absent = true};
    if (incomplete_ || has_canvas_groups_)
      standing.review = message(incomplete_ ? "roster.incomplete" : "roster.maybe-in-group");
    if (gives_points()) standing.points = 0;
    std::int64_t count = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (!rows_[i].submitters.empty()) continue;
      const Roster::Student& student = roster_->students()[i];
      const std::string id = student.ids.empty() ? "" : student.ids.front();
      const std::string name = student.name.empty() ? id : student.name;
      if (start_.verb == Verb::kCheck) {
        report_->write(SubmitterRecord{.submitter = name, .id = id, .standing = standing});
      } else {
        report_->write(SubmissionRecord{.submitter = name,
                                        .id = id,
                                        .verdict = Verdict::kMissing,
                                        .notes = {message("roster.absent")},
                                        .standing = standing});
      }
      // What is there already may be an excuse, or a mark for work that came another way.
      if (uploads() && standing.review.empty() && is_blank(roster_->mark_of(student))) rows_[i].points = 0;
      ++count;
    }
    return count;
  }

  static bool is_blank(std::string_view cell) { return cell.find_first_not_of(" -") == std::string_view::npos; }

  void write_grades() {
    std::int64_t filled = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (!rows_[i].points) continue;
      roster_->mark_of(roster_->students()[i]) = points_text(rows_[i].points);
      ++filled;
    }
    write_report(grades_path(), roster_->csv());
    notes_.push_back(
        message("roster.written", display_name(grades_path()), filled, points_text(options_.points.value_or(100))));
    if (filled < std::ssize(rows_)) notes_.push_back(message("roster.kept", std::ssize(rows_) - filled));
  }

  /// A page shows its mark, so it goes back only with that mark.
  void write_feedback() {
    std::map<std::string, std::string> files;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const Row& row = rows_[i];
      const auto page = row.points && !row.submitters.empty() ? pages_.find(row.submitters.front()) : pages_.end();
      if (page == pages_.end()) continue;
      const Roster::Student& student = roster_->students()[i];
      std::string name = row.feedback_name;
      if (name.empty() && roster_->site() == Site::kMoodle && !student.ids.empty())
        name = moodle_feedback_name(student.name.empty() ? "Participant" : student.name, student.ids.front());
      files[name.empty() ? page->second.file_name : name] = page->second.text;
    }
    write_report(options_.folder + "/feedback.zip", zip_of(files));
  }

  struct Page {
    std::string file_name;
    std::string text;
  };

  UploadOptions options_;
  std::optional<Roster> roster_;
  std::optional<RosterIndex> index_;
  std::unique_ptr<RecordSink> report_;
  StartRecord start_;
  std::vector<Row> rows_;  // one for each student
  std::map<std::string, Page> pages_;
  std::vector<Message> notes_;
  std::int64_t absent_dropped_ = 0;
  bool incomplete_ = false;
  bool has_canvas_groups_ = false;
};

}  // namespace

std::unique_ptr<RecordSink> make_report_with_upload(const UploadOptions& upload, ReportOptions report,
                                                    Console& console) {
  if (upload.roster.empty() && (!upload.folder.empty() || !upload.column.empty())) throw Failure("roster.needed");
  if (upload.roster.empty() && !upload.points && !upload.late_penalty) return make_report(report, console);
  return std::make_unique<Upload>(upload, std::move(report), console);
}

}  // namespace gridrun
