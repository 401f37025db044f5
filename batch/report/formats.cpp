#include "batch/report/formats.hpp"

#include "batch/records/jsonl.hpp"
#include "batch/report/answer_reports.hpp"
#include "batch/report/check_page.hpp"
#include "batch/report/check_reports.hpp"
#include "batch/report/diagnostics.hpp"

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
      if (!options_.html.empty()) page_ = make_check_page(options_.html, options_.language);
      diagnostics_ = make_diagnostics(console_, options_.quiet);
    }
    const bool last = std::holds_alternative<EndRecord>(record);
    if (last) console_.stop_progress();
    // The page is written first, so that it is there even if the reader of standard output has gone.
    if (page_) page_->write(record);
    if (results_) results_->write(record);
    // The summary comes only once the results are safely out.
    if (last) console_.flush();
    diagnostics_->write(record);
  }

 private:
  [[nodiscard]] std::unique_ptr<RecordSink> results_for(std::string_view verb) const {
    if (options_.format == Format::kJsonl) return std::make_unique<JsonlReport>(console_);
    const bool csv = options_.format == Format::kCsv;
    if (verb == "check") return csv ? make_check_csv(console_) : make_check_text(console_);
    if (verb == "gen" && !csv) return nullptr;
    return csv ? make_answer_csv(console_) : make_answer_text(console_, /*with_names=*/verb != "solve");
  }

  ReportOptions options_;
  Console& console_;
  std::unique_ptr<RecordSink> results_;
  std::unique_ptr<RecordSink> page_;
  std::unique_ptr<RecordSink> diagnostics_;
};

}  // namespace

std::unique_ptr<RecordSink> make_report(const ReportOptions& options, Console& console) {
  return std::make_unique<Report>(options, console);
}

}  // namespace gridrun
