#pragma once

// One submitter: who it is, what was computed of the work, and the mark that was made of the two.

#include <algorithm>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "batch/results/counterexample.hpp"
#include "batch/results/identity.hpp"
#include "batch/results/job.hpp"
#include "core/cases/case_record.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

/// What one file, or one skipped folder, was taken for.
struct FileRecord {
  std::string path;
  FileRole role = FileRole::kUnused;
  Message reason;
  bool not_read = false;  // it may hold work, in a form that gridrun cannot read

  friend bool operator==(const FileRecord&, const FileRecord&) = default;

  static void fields(auto& field, auto& self) {
    field.required("path", self.path);
    field.required("role", self.role);
    field("reason", self.reason);
    field.if_set("not_read", self.not_read);
  }
};

/// About a file that yields no case.
struct NoteRecord {
  std::string name;
  std::string submitter;
  std::string path;
  Message message;
  bool failure = false;                   // the job was not done in full
  bool about_roster = false;              // or the decisions, so that others make it void
  std::optional<std::size_t> lapsed_row;  // a decision, from 0, whose submitter has gone
  bool incomplete = false;                // the download or the results lack something, so no mark is certain

  friend bool operator==(const NoteRecord&, const NoteRecord&) = default;

  static void fields(auto& field, auto& self) {
    field.required("name", self.name);
    field.if_set("submitter", self.submitter);
    field("path", self.path);
    field("message", self.message);
    field.if_set("failure", self.failure);
    field.if_set("about_roster", self.about_roster);
    field.if_set("lapsed_row", self.lapsed_row);
    field.if_set("incomplete", self.incomplete);
  }
};

FileRecord record_of(const FileUse& use);
NoteRecord note_of(const FileUse& use, const std::string& submitter = "");

/// A mistake that only a large input catches, under focused scoring.
struct PartCredit {
  std::string name;
  double credit = 0;  // below 1
  int size = 0;       // of the smallest such input

  static void fields(auto& field, auto& self) {
    field("name", self.name);
    field("credit", self.credit);
    field("size", self.size);
  }
};

struct Strength {
  int caught = 0;
  int catchable = 0;
  std::vector<std::string> missed;
  std::vector<PartCredit> partial;

  static void fields(auto& field, auto& self) {
    field("caught", self.caught);
    field("catchable", self.catchable);
    field("missed", self.missed);
    field.if_set("partial", self.partial);
  }
};

struct TestRecord {
  std::string name;
  Verdict verdict = Verdict::kAc;
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kib = 0;
  // On a failure.
  std::string expected;
  std::string got;
  std::string message;  // the end of a crash's standard error
  std::vector<Message> notes;
  std::vector<Message> notes_if_hidden;  // the same without any text of the program's, which could be the input
  std::optional<OutputFault> output_fault;
  std::string judge_message;  // an output validator's, for the teacher alone

  static void fields(auto& field, auto& self) {
    field.required("name", self.name);
    field.required("verdict", self.verdict);
    field("cpu_ms", self.cpu_ms);
    field("memory_kib", self.memory_kib);
    field.if_set("notes", self.notes);
    if (self.verdict == Verdict::kAc) return;
    field("expected", self.expected);
    field("got", self.got);
    field.if_set("message", self.message);
    field.if_set("notes_if_hidden", self.notes_if_hidden);
    field.if_set("output_fault", self.output_fault);
    field.if_set("judge_message", self.judge_message);
  }
};

/// One of a submitter's programs, or their folder of outputs.
struct SubmissionRecord {
  int attempt = 1;
  std::string file;
  std::string language;
  Verdict verdict = Verdict::kAc;
  std::int64_t passed = 0;
  std::int64_t total = 0;
  std::optional<Limits> limits;  // with its language's allowances
  Message message;               // the compiler's
  std::vector<Message> notes;
  // Under --weight, the sums of the tests' weights.
  std::optional<double> passed_weight;
  std::optional<double> total_weight;
  bool all_or_nothing = false;
  std::string fingerprint;  // equal for programs that differ only in white space
  Message doubt;            // the last attempt's is part of its submitter's
  std::vector<TestRecord> tests;
  std::optional<CounterexampleRecord> counterexample;

  /// The percentage of tests passed, by their weights. A fault of gridrun's own gives no score, and so never a low one.
  [[nodiscard]] std::optional<double> score() const;

  static void fields(auto& field, auto& self) {
    field.or_null("file", self.file);
    field.or_null("language", self.language);
    field.required("verdict", self.verdict);
    field("passed", self.passed);
    field("total", self.total);
    field.if_set("passed_weight", self.passed_weight);
    field.if_set("total_weight", self.total_weight);
    field.if_set("limits", self.limits);
    field.if_set("message", self.message);
    field("notes", self.notes);
    field.if_set("all_or_nothing", self.all_or_nothing);
    field.if_set("fingerprint", self.fingerprint);
  }
};

/// Of what a score is made: the cases that pass, the credit for mistakes, or the weight of the tests.
struct Share {
  double earned = 0;
  double possible = 0;

  [[nodiscard]] double percentage() const { return possible == 0 ? 0 : 100 * (earned / possible); }
};

/// What `--upload` did with the cells of a mark.
struct CellOutcome {
  bool is_written = false;      // for at least one member of a team
  bool waits = false;           // for the teacher, in review.csv
  Message why_not;              // empty if it was written for all
  Message why_not_for_student;  // which names no one else
};

/// What grading made of the work.
struct Computed {
  std::optional<double> score;  // out of 100; none after a fault of gridrun's own
  Message doubt;
  Message upload_doubt;  // one that counts only under --upload; it is not saved
};

/// What every table and page shows, and the upload writes. Only course/ makes one.
struct Mark {
  std::optional<double> score;
  bool late = false;
  Message review;                // why a person should look at it
  std::optional<double> points;  // if they were asked for
  std::optional<double> full_points;
  std::optional<double> late_penalty;  // in percent
  std::vector<std::string> decided;    // the columns of the decision that were applied
  bool lapsed = false;                 // the decision, which is then the review
  Work work;                           // what a decision about it would be made for; it is not saved
  std::optional<CellOutcome> cell;     // under --upload; it is not saved

  [[nodiscard]] bool has_decided(std::string_view column) const { return std::ranges::count(decided, column) > 0; }
};

/// The fields that a `submitter` and a `submission` record start with.
void mark_fields(auto& field, auto& who, auto& computed, auto& mark) {
  field.required("submitter", who.submitter);
  field.or_null("id", who.id);
  field("late", mark.late);
  field("score", mark.score);
  field("review", mark.review);
  field.if_set("site", who.site);
  field.if_set("feedback_name", who.feedback_name);
  field.if_set("members", who.members);
  field.if_set("roster_rows", who.roster_rows);
  field.if_set("owner_doubt", who.owner_doubt);
  field.if_set("absent", who.absent);
  field.if_set("work", who.work.files);
  field.if_set("points", mark.points);
  field.if_set("full_points", mark.full_points);
  field.if_set("late_penalty", mark.late_penalty);
  field.if_set("decision", who.decision);
  field.if_set("decided", mark.decided);
  field.if_set("lapsed", mark.lapsed);
  field.unless_equal("label", who.label, who.submitter);
  field.unless_equal("came_late", who.came_late, mark.late);
  field.unless_equal("computed", computed.score, mark.score);
  field.unless_equal("doubt", computed.doubt, mark.review);
}

struct Submitter {
  Identity who;
  Computed computed;
  Mark mark;
  std::vector<FileRecord> files;

  // Of `check`.
  std::deque<CheckedCase> cases;  // in name order
  std::vector<NoteRecord> notes;
  std::optional<Strength> strength;
  Share share;                             // it is not saved
  std::optional<std::int64_t> good_cases;  // under --min-cases

  // Of `grade`.
  std::vector<SubmissionRecord> attempts;  // the last is the one that counts

  /// Who it is, with an attempt's own score in place of the mark. No decision is about one that does not count.
  [[nodiscard]] Submitter as_of_earlier(const SubmissionRecord& attempt) const;

  /// With no hand-in, a page is needed only to carry the teacher's comment.
  [[nodiscard]] bool gets_page() const { return !who.absent || mark.has_decided("comment"); }
};

/// To one decimal place, and never rounded up to full marks.
std::string percentage(double value);
/// Without needless zeros; empty for none.
std::string points_text(std::optional<double> points);

}  // namespace gridrun
