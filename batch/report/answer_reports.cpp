#include "batch/report/answer_reports.hpp"

#include "core/games/case_text.hpp"
#include "core/text/escape.hpp"

namespace gridrun {
namespace {

class AnswerText final : public SinkOf<AnswerText> {
 public:
  AnswerText(Console& console, bool with_names) : console_(console), with_names_(with_names) {}

  void on(const CaseRecord& one) {
    line_.clear();
    append(one, line_);
    console_.print(line_);
  }

  bool format_row(const Record& record, std::string& rows) const override {
    append(std::get<CaseRecord>(record), rows);
    return true;
  }

 private:
  void append(const CaseRecord& one, std::string& rows) const {
    if (!one.answer) return;
    if (with_names_) {
      append_escaped(rows, one.name);
      rows += '\t';
    }
    append_answer(rows, *one.answer);
    rows += '\n';
  }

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

  void on(const CaseRecord& one) { console_.print(row_of(one)); }

  bool format_row(const Record& record, std::string& rows) const override {
    rows += row_of(std::get<CaseRecord>(record));
    return true;
  }

 private:
  [[nodiscard]] std::string row_of(const CaseRecord& one) const {
    const Diagnostic error = one.error.value_or(Diagnostic{});
    const std::string line = error.line > 0 ? std::to_string(error.line) : "";
    return csv_row({one.name, std::string(one.game ? name_of(*one.game) : ""), one.answer ? to_string(*one.answer) : "",
                    line, messages_(error.message)});
  }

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
