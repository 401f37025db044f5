#include "batch/report/grade_reports.hpp"

#include <fmt/format.h>

#include <utility>

#include "batch/report/explanation.hpp"
#include "batch/report/gradebook.hpp"
#include "batch/report/verdict_colour.hpp"
#include "core/text/encoding.hpp"
#include "core/text/escape.hpp"

namespace gridrun {
namespace {

Message describe_failure(const TestRecord& test) {
  constexpr std::size_t kLongest = 60;
  if (test.verdict != Verdict::kWa) return message("grade.first-at", test.name);
  return message("grade.first-wrong-at", test.name, clipped(test.expected, kLongest),
                 test.got.empty() ? message("grade.no-output") : literal(clipped(test.got, kLongest)));
}

std::string first_error_of(std::string_view message) {
  const std::size_t error =
      std::min({message.find("error"), message.find("Error"), message.find("undefined reference")});
  if (error != std::string_view::npos) message.remove_prefix(message.rfind('\n', error) + 1);
  return std::string(message.substr(0, message.find('\n')));
}

class GradeResults final : public SinkOf<GradeResults> {
 public:
  GradeResults(Console& console, const ReportOptions& options)
      : console_(console), csv_(options.format == OutputFormat::kCsv), messages_(options.messages()) {}

  void on(const TestRecord& test) {
    if (test.verdict != Verdict::kAc && first_failure_.empty()) first_failure_ = messages_(describe_failure(test));
  }

  void on(const CounterexampleRecord& found) { explanation_ = '\n' + as_text(explain(found, messages_)) + '\n'; }

  void on(const SubmissionRecord& one) {
    const std::string notes = messages_(one.notes);
    std::string detail = joined({std::exchange(first_failure_, ""), first_error_of(messages_(one.message)), notes});
    if (!csv_) {
      console_.print(fmt::format("{}\t{}\t{}/{}{}\n{}", escaped(one.file.empty() ? one.submitter : one.file),
                                 coloured(console_, one.verdict), one.passed, one.total,
                                 detail.empty() ? "" : '\t' + escaped(detail), std::exchange(explanation_, "")));
    }
    if (!one.latest) {
      if (one.passed > best_earlier_.passed) best_earlier_ = one;
      return;
    }
    const SubmissionRecord best = std::exchange(best_earlier_, {});
    if (best.passed > one.passed) detail = joined({detail, messages_("grade.earlier-passed", best.file, best.passed)});
    gradebook_.add(one, cells_of(one, detail));
  }

  void on(const EndRecord& /*end*/) {
    const Table& table = gradebook_.table();
    console_.print(csv_ ? table.csv() : table.rows.empty() ? "" : '\n' + table.translated(messages_.language()).text());
  }

 private:
  [[nodiscard]] Gradebook::Cells cells_of(const SubmissionRecord& one, const std::string& detail) const {
    return {{"attempt", std::to_string(one.attempt)},
            {"file", csv_ ? one.file : ""},
            {"language", one.language},
            {"verdict", std::string(name_of(one.verdict))},
            {"passed", std::to_string(one.passed)},
            {"total", std::to_string(one.total)},
            {"score", score_text(one)},
            {"notes", csv_ ? detail : ""}};
  }

  Console& console_;
  bool csv_;
  Messages messages_;
  std::string first_failure_;
  std::string explanation_;
  SubmissionRecord best_earlier_;  // of the same submitter
  Gradebook gradebook_{cells_of({}, ""), messages_};
};

}  // namespace

std::unique_ptr<RecordSink> make_gradebook(Console& console, const ReportOptions& options) {
  return std::make_unique<GradeResults>(console, options);
}

}  // namespace gridrun
