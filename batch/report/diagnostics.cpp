#include "batch/report/diagnostics.hpp"

#include "batch/report/strength_text.hpp"
#include "batch/system/failure.hpp"
#include "core/text/escape.hpp"

namespace gridrun {
namespace {

Message count_verdicts(const EndRecord& end) {
  std::vector<Message> counts;
  for (const Verdict verdict : end.verdicts.given()) {
    counts.push_back(message("summary.verdict", end.verdicts[verdict], name_of(verdict)));
  }
  return list_of(counts, ", ");
}

/// Empty where the output is all that is wanted, as when gridrun stands in for a judge's program.
Message summary_of(Verb verb, EndRecord end) {
  if (verb == Verb::kSolve || verb == Verb::kReplay || verb == Verb::kMistakes) return {};
  // The records count a student with no hand-in as a submitter.
  end.submitters -= end.absent;
  if (verb == Verb::kGrade) {
    end.submissions -= end.absent;
    end.verdicts[Verdict::kMissing] -= end.absent;
  }
  Message done =
      verb == Verb::kGrade ? message("summary.submissions", end.submissions) : message("summary.cases", end.cases);
  if (end.submitters > 0) done = message("summary.from", done, end.submitters);
  Message counts = count_verdicts(end);
  if (counts.empty() && verb != Verb::kGrade)
    counts = message("summary.answered", end.cases - end.invalid, end.invalid);

  std::vector<Message> parts{list_of({done, counts}, ": ")};
  if (verb == Verb::kHunt) parts = {message("summary.runs", end.cases)};
  if (verb == Verb::kGen) parts = {message("summary.written", end.cases)};
  if (end.absent > 0) parts.push_back(message("summary.absent", end.absent));
  if (end.to_review > 0) parts.push_back(message("summary.to-review", end.to_review));
  if (end.skipped_files > 0) parts.push_back(message("summary.skipped", end.skipped_files));
  if (end.failures > 0) parts.push_back(message("summary.incomplete"));
  return list_of(parts);
}

class Diagnostics final : public SinkOf<Diagnostics> {
 public:
  Diagnostics(Console& console, const ReportOptions& options)
      : console_(console),
        messages_(options.messages()),
        quiet_(options.quiet),
        is_text_(options.format == OutputFormat::kText) {}

  void on(const StartRecord& start) { start_ = start; }

  /// The text report has these itself.
  void on(const BaselineRecord& baseline) {
    if (quiet_ || is_text_) return;
    for (const Message& fact : describe_baseline(baseline, start_)) print("", 0, fact);
    for (const Message& warning : warnings_about(baseline, start_)) print("", 0, message("summary.warning", warning));
  }

  void on(const CaseRecord& one) {
    for (const Diagnostic& warning : one.warnings) {
      if (!quiet_) print(one.path, warning.line, message("summary.warning", warning.message));
    }
    if (one.error) print(one.path, one.error->line, one.error->message);
  }

  void on(const NoteRecord& note) {
    if (note.failure || !quiet_)
      print(note.path, 0, note.failure ? note.message : message("summary.note", note.message));
  }

  void on(const SubmissionRecord& submission) {
    if (submission.verdict != Verdict::kJe) return;
    print(submission.file, 0, message("summary.not-graded", list_of(submission.notes)));
  }

  void on(const EndRecord& end) {
    if (quiet_ || start_.dry_run) return;
    if (const Message summary = summary_of(start_.verb, end); !summary.empty()) print("", 0, summary);
  }

 private:
  void print(const std::string& path, int line, const Message& said) {
    console_.print_error(escaped(messages_(line > 0 ? at_line(path, line, said) : at_path(path, said))));
  }

  Console& console_;
  Messages messages_;
  bool quiet_;
  bool is_text_;
  StartRecord start_;
};

}  // namespace

std::unique_ptr<RecordSink> make_diagnostics(Console& console, const ReportOptions& options) {
  return std::make_unique<Diagnostics>(console, options);
}

}  // namespace gridrun
