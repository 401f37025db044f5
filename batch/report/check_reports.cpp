#include "batch/report/check_reports.hpp"

#include <fmt/core.h>

#include "batch/report/check_gradebook.hpp"
#include "batch/report/escape.hpp"
#include "batch/report/verdict_colour.hpp"

namespace gridrun {
namespace {

class CheckText final : public RecordSink {
 public:
  explicit CheckText(Console& console) : console_(console) {}

  void write(const Record& record) override {
    gradebook_.write(record);
    if (const auto* one = std::get_if<CaseRecord>(&record); one != nullptr && one->verdict) {
      line_.clear();
      append_escaped(line_, one->name);
      line_.append("\t").append(coloured(console_, *one->verdict));
      if (const std::string detail = detail_of(*one); !detail.empty()) append_escaped(line_ += '\t', detail);
      console_.print(line_ += '\n');
    } else if (std::holds_alternative<EndRecord>(record) && !gradebook_.entries().empty()) {
      console_.print('\n' + gradebook_.table(/*spelled_out=*/false).text());
      print_coverage();
    }
  }

 private:
  void print_coverage() {
    for (const CheckGradebook::Entry& entry : gradebook_.entries()) {
      for (const auto& [game, coverage] : entry.coverage) {
        console_.print(fmt::format("\n{}, {}\n  reached: {}\n", escaped(entry.who.submitter), game,
                                   wrapped(coverage.reached, 11)));
        if (!coverage.missed.empty()) console_.print("  missed:  " + wrapped(coverage.missed, 11) + '\n');
      }
    }
  }

  Console& console_;
  CheckGradebook gradebook_;
  std::string line_;
};

class CheckCsv final : public RecordSink {
 public:
  explicit CheckCsv(Console& console) : console_(console) {}

  void write(const Record& record) override {
    gradebook_.write(record);
    if (std::holds_alternative<EndRecord>(record)) console_.print(gradebook_.table(/*spelled_out=*/true).csv());
  }

 private:
  Console& console_;
  CheckGradebook gradebook_;
};

}  // namespace

std::unique_ptr<RecordSink> make_check_text(Console& console) { return std::make_unique<CheckText>(console); }

std::unique_ptr<RecordSink> make_check_csv(Console& console) { return std::make_unique<CheckCsv>(console); }

}  // namespace gridrun
