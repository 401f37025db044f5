#include "batch/report/formats.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "batch/report/answer_reports.hpp"
#include "batch/report/check_feedback.hpp"
#include "batch/report/check_page.hpp"
#include "batch/report/check_reports.hpp"
#include "batch/report/diagnostics.hpp"
#include "batch/report/file_reports.hpp"
#include "batch/report/grade_reports.hpp"
#include "batch/report/mistake_reports.hpp"
#include "batch/report/replay_reports.hpp"
#include "batch/report/run_page.hpp"
#include "batch/results/jsonl.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// Records do not vary with the machine, so the locale has no say in their language.
class JsonlReport final : public RecordSink {
 public:
  JsonlReport(Console& console, const ReportOptions& options)
      : console_(console), language_(options.language.value_or(Language::kEnglish)) {}

  void write(const Record& record) override { console_.print(to_jsonl(record, language_) + '\n'); }

  bool format_row(const Record& record, std::string& rows) const override {
    rows.append(to_jsonl(record, language_)) += '\n';
    return true;
  }

 private:
  Console& console_;
  Language language_;
};

class Report final : public RecordSink {
 public:
  Report(ReportOptions options, Console& console) : options_(std::move(options)), console_(console) {}

  void write(const Record& record) override {
    if (const auto* start = std::get_if<StartRecord>(&record)) {
      results_ = results_for(*start);
      if (!start->dry_run) add_pages(start->verb);
      diagnostics_ = make_diagnostics(console_, options_);
    }
    const bool last = std::holds_alternative<EndRecord>(record);
    if (last) console_.stop_progress();
    // The pages are written first, so that they are there even if the reader of standard output has gone.
    for (const auto& page : pages_) page->write(record);
    if (results_) results_->write(record);
    // The summary comes only once the results are safely out.
    // Grading is slow, so each attempt goes out at once, and a run that is cut off keeps it.
    if (last || std::holds_alternative<SubmissionRecord>(record)) console_.flush();
    diagnostics_->write(record);
  }

  bool format_row(const Record& record, std::string& rows) const override {
    return pages_.empty() && results_ && results_->format_row(record, rows);
  }

  void write_rows(std::string_view rows) override { console_.print(rows); }

 private:
  [[nodiscard]] std::unique_ptr<RecordSink> results_for(const StartRecord& start) const {
    const Verb verb = start.verb;
    if (options_.format == OutputFormat::kJsonl) return std::make_unique<JsonlReport>(console_, options_);
    if (start.dry_run) return make_file_list(console_, options_);
    const bool csv = options_.format == OutputFormat::kCsv;
    const Messages messages = options_.messages();
    if (csv && (verb == Verb::kHunt || verb == Verb::kReplay)) throw Failure("usage.no-csv", name_of(verb));
    switch (verb) {
      case Verb::kRun:
      case Verb::kSolve:
        return csv ? make_answer_csv(console_, messages)
                   : make_answer_text(console_, /*with_names=*/verb == Verb::kRun);
      case Verb::kGen: return csv ? make_answer_csv(console_, messages) : nullptr;
      case Verb::kCheck: return (csv ? make_check_csv : make_check_text)(console_, messages);
      case Verb::kGrade: return make_gradebook(console_, options_);
      case Verb::kHunt: return make_hunt_text(console_, messages);
      case Verb::kReplay: return make_replay_text(console_, options_);
      case Verb::kMistakes: return make_mistake_list(console_, options_);
    }
    return nullptr;
  }

  void add_pages(Verb verb) {
    if (options_.wants_feedback()) {
      if (verb != Verb::kCheck && verb != Verb::kGrade) throw Failure("usage.feedback");
      pages_.push_back((verb == Verb::kCheck ? make_check_feedback : make_grade_feedback)(options_));
    }
    if (!options_.html.empty()) pages_.push_back(make_page_for(verb));
  }

  [[nodiscard]] std::unique_ptr<RecordSink> make_page_for(Verb verb) const {
    switch (verb) {
      case Verb::kCheck: return make_check_page(options_.html, options_.messages());
      case Verb::kGrade: return make_grade_page(options_.html, options_.messages());
      case Verb::kHunt:
      case Verb::kReplay: return make_replay_page(options_.html, options_.messages());
      default: return make_run_page(options_.html, options_.messages());
    }
  }

  ReportOptions options_;
  Console& console_;
  std::unique_ptr<RecordSink> results_;
  std::vector<std::unique_ptr<RecordSink>> pages_;
  std::unique_ptr<RecordSink> diagnostics_;
};

/// Whether `path` is an existing file that is not named as a page, and does not start as one.
bool would_replace_other_than_page(const std::string& path) {
  struct stat status {};
  if (path.ends_with(".html") || path.ends_with(".htm") || stat(path.c_str(), &status) != 0) return false;
  ReadBuffer buffer;
  return S_ISREG(status.st_mode) && status.st_size > 0 &&
         !buffer.read_file(AT_FDCWD, path.c_str(), true).bytes.starts_with('<');
}

}  // namespace

std::unique_ptr<RecordSink> make_report(const ReportOptions& options, Console& console) {
  // A page replaces what was there, so a slip such as `--html a.in` must not cost the input.
  if (would_replace_other_than_page(options.html)) throw Failure("usage.not-a-page", display_name(options.html));
  return std::make_unique<Report>(options, console);
}

}  // namespace gridrun
