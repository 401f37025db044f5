#include "batch/report/diagnostics.hpp"

#include <fmt/core.h>

#include "batch/report/escape.hpp"
#include "batch/report/table.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

class Diagnostics final : public SinkOf<Diagnostics> {
 public:
  Diagnostics(Console& console, bool quiet) : console_(console), quiet_(quiet) {}

  void on(const StartRecord& start) { verb_ = start.verb; }

  void on(const CaseRecord& one) {
    for (const Diagnostic& warning : one.warnings) {
      if (!quiet_) say(one.path, warning.line, "warning: " + warning.message);
    }
    if (one.error) say(one.path, one.error->line, one.error->message);
  }

  void on(const NoteRecord& note) {
    if (note.failure || !quiet_) say(note.path, 0, (note.failure ? "" : "note: ") + note.message);
  }

  void on(const SubmissionRecord& submission) {
    if (submission.verdict == Verdict::kJe) say(submission.file, 0, "not graded: " + joined(submission.notes));
  }

  void on(const EndRecord& end) {
    // A judge's program prints its answer and no more.
    if (quiet_ || verb_ == "solve" || verb_ == "replay") return;
    std::vector<std::string> counts;
    for (const Verdict verdict : end.verdicts.given()) {
      counts.push_back(fmt::format("{} {}", end.verdicts[verdict], name_of(verdict)));
    }
    if (counts.empty() && verb_ != "grade")
      counts.push_back(fmt::format("{} answered, {} invalid", end.cases - end.invalid, end.invalid));
    std::string summary = verb_ == "grade" ? counted(end.submissions, "submission") : counted(end.cases, "case");
    if (end.submitters > 0) summary += " from " + counted(end.submitters, "submitter");
    summary = joined({summary, joined(counts, ", ")}, ": ");
    if (verb_ == "hunt") summary = counted(end.cases, "run") + " of the program";
    if (end.skipped_files > 0) summary += "; " + counted(end.skipped_files, "other file") + " passed over";
    if (verb_ == "gen") summary = counted(end.cases, "case") + " written, with their answers and index.tsv";
    if (end.failures > 0) summary += "; the job is incomplete";
    console_.print_error(summary);
  }

 private:
  void say(const std::string& path, int line, const std::string& message) {
    const std::string place = path.empty() ? "" : line > 0 ? fmt::format("{}:{}: ", path, line) : path + ": ";
    console_.print_error(escaped(place + message));
  }

  Console& console_;
  bool quiet_;
  std::string verb_;
};

}  // namespace

std::unique_ptr<RecordSink> make_diagnostics(Console& console, bool quiet) {
  return std::make_unique<Diagnostics>(console, quiet);
}

}  // namespace gridrun
