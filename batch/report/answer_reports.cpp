#include "batch/report/answer_reports.hpp"

#include "batch/report/escape.hpp"
#include "core/format/answer_text.hpp"

namespace gridrun {
namespace {

class AnswerText final : public SinkOf<AnswerText> {
 public:
  AnswerText(Console& console, bool with_names) : console_(console), with_names_(with_names) {}

  void on(const CaseRecord& one) {
    if (!one.answer) return;
    line_.clear();
    if (with_names_) {
      append_escaped(line_, one.name);
      line_ += '\t';
    }
    append_answer(line_, *one.answer);
    line_ += '\n';
    console_.print(line_);
  }

 private:
  Console& console_;
  bool with_names_;
  std::string line_;
};

class AnswerCsv final : public SinkOf<AnswerCsv> {
 public:
  AnswerCsv(Console& console, Messages messages) : console_(console), messages_(messages) {}

  void on(const StartRecord& /*start*/) {
    console_.print(std::string(kCsvMark) + csv_row({"name", "game", "answer", "error_line", "error"}));
  }

  void on(const CaseRecord& one) {
    const Diagnostic error = one.error.value_or(Diagnostic{});
    const std::string line = error.line > 0 ? std::to_string(error.line) : "";
    console_.print(csv_row({one.name, std::string(one.game ? name_of(*one.game) : ""),
                            one.answer ? to_string(*one.answer) : "", line, messages_(error.message)}));
  }

 private:
  Console& console_;
  Messages messages_;
};

}  // namespace

std::unique_ptr<RecordSink> make_answer_text(Console& console, bool with_names) {
  return std::make_unique<AnswerText>(console, with_names);
}

std::unique_ptr<RecordSink> make_answer_csv(Console& console, Messages messages) {
  return std::make_unique<AnswerCsv>(console, messages);
}

}  // namespace gridrun
