#include "batch/report/formats.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "batch/records/jsonl.hpp"
#include "batch/report/answer_reports.hpp"
#include "batch/report/check_page.hpp"
#include "batch/report/check_reports.hpp"
#include "batch/report/diagnostics.hpp"
#include "batch/report/grade_reports.hpp"
#include "batch/report/replay_reports.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"

namespace gridrun {
namespace {

class JsonlReport final : public RecordSink {
 public:
  explicit JsonlReport(Console& console) : console_(console) {}

  void write(const Record& record) override { console_.print(to_jsonl(record) + '\n'); }

 private:
  Console& console_;
};

class Report final : public RecordSink {
 public:
  Report(ReportOptions options, Console& console) : options_(std::move(options)), console_(console) {}

  void write(const Record& record) override {
    if (const auto* start = std::get_if<StartRecord>(&record)) {
      results_ = results_for(start->verb);
      page_ = page_for(start->verb);
      diagnostics_ = make_diagnostics(console_, options_.quiet);
    }
    const bool last = std::holds_alternative<EndRecord>(record);
    if (last) console_.stop_progress();
    // The page is written first, so that it is there even if the reader of standard output has gone.
    if (page_) page_->write(record);
    if (results_) results_->write(record);
    // The summary comes only once the results are safely out.
    // Grading is slow, so each attempt goes out at once, and a run that is cut off keeps it.
    if (last || std::holds_alternative<SubmissionRecord>(record)) console_.flush();
    diagnostics_->write(record);
  }

 private:
  [[nodiscard]] std::unique_ptr<RecordSink> results_for(std::string_view verb) const {
    if (options_.format == Format::kJsonl) return std::make_unique<JsonlReport>(console_);
    const bool csv = options_.format == Format::kCsv;
    if (verb == "check") return csv ? make_check_csv(console_) : make_check_text(console_);
    if (verb == "grade") return make_gradebook(console_, options_);
    if (csv && (verb == "hunt" || verb == "replay"))
      throw Failure("--format: " + std::string(verb) + " has no csv; expected text or jsonl");
    if (verb == "hunt") return make_hunt_text(console_, options_.language);
    if (verb == "replay") return make_replay_text(console_, options_);
    if (verb == "gen" && !csv) return nullptr;
    return csv ? make_answer_csv(console_) : make_answer_text(console_, /*with_names=*/verb != "solve");
  }

  [[nodiscard]] std::unique_ptr<RecordSink> page_for(std::string_view verb) const {
    if (verb == "grade" && !(options_.html.empty() && options_.feedback.empty())) return make_grade_pages(options_);
    if (!options_.feedback.empty()) throw Failure("--feedback: expected the results of grade");
    if (options_.html.empty()) return nullptr;
    return (verb == "hunt" || verb == "replay" ? make_replay_page : make_check_page)(options_.html, options_.language);
  }

  ReportOptions options_;
  Console& console_;
  std::unique_ptr<RecordSink> results_;
  std::unique_ptr<RecordSink> page_;
  std::unique_ptr<RecordSink> diagnostics_;
};

}  // namespace

bool would_replace_other_than_page(const std::string& path) {
  struct stat status {};
  if (path.ends_with(".html") || path.ends_with(".htm") || stat(path.c_str(), &status) != 0) return false;
  ReadBuffer buffer;
  return S_ISREG(status.st_mode) && status.st_size > 0 &&
         !buffer.read_file(AT_FDCWD, path.c_str(), true).bytes.starts_with('<');
}

std::unique_ptr<RecordSink> make_report(const ReportOptions& options, Console& console) {
  return std::make_unique<Report>(options, console);
}

}  // namespace gridrun
