#include <fmt/format.h>

#include <utility>

#include "batch/report/escape.hpp"
#include "batch/report/explanation.hpp"
#include "batch/report/grade_reports.hpp"
#include "batch/report/table.hpp"
#include "batch/report/verdict_colour.hpp"
#include "core/text/encoding.hpp"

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

class Gradebook final : public SinkOf<Gradebook> {
 public:
  Gradebook(Console& console, const ReportOptions& options)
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
    table_.rows.push_back({one.submitter, one.id, one.late ? "late" : "", std::to_string(one.attempt),
                           csv_ ? one.file : "", one.language, std::string(name_of(one.verdict)),
                           std::to_string(one.passed), std::to_string(one.total), score_text(one), csv_ ? detail : "",
                           messages_(one.standing.review), points_text(one.standing.points)});
    has_points_ = has_points_ || one.standing.points;
  }

  void on(const EndRecord& /*end*/) {
    if (!has_points_) table_.header.pop_back();
    console_.print(csv_                  ? table_.csv()
                   : table_.rows.empty() ? ""
                                         : '\n' + table_.translated(messages_.language()).text());
  }

 private:
  Console& console_;
  bool csv_;
  bool has_points_ = false;
  Messages messages_;
  std::string first_failure_;
  std::string explanation_;
  SubmissionRecord best_earlier_;  // of the same submitter
  Table table_{{"submitter", "id", "late", "attempt", "file", "language", "verdict", "passed", "total", "score",
                "notes", "review", "points"}};
};

}  // namespace

std::optional<double> score_of(const SubmissionRecord& submission) {
  if (submission.verdict == Verdict::kJe) return std::nullopt;
  return 100 * static_cast<double>(submission.passed) /
         static_cast<double>(std::max<std::int64_t>(submission.total, 1));
}

std::string score_text(const SubmissionRecord& submission) {
  const std::optional<double> score = score_of(submission);
  return score ? percentage(*score) : "";
}

std::unique_ptr<RecordSink> make_gradebook(Console& console, const ReportOptions& options) {
  return std::make_unique<Gradebook>(console, options);
}

}  // namespace gridrun
