#include "batch/report/mistake_reports.hpp"

#include "core/text/escape.hpp"

namespace gridrun {
namespace {

class MistakeList final : public SinkOf<MistakeList> {
 public:
  MistakeList(Console& console, const ReportOptions& options)
      : console_(console), csv_(options.format == OutputFormat::kCsv), messages_(options.messages()) {}

  void on(const StartRecord& /*start*/) {
    if (csv_) console_.print(std::string(kCsvMark) + csv_row({"name", "game", "description"}));
  }

  void on(const MistakeRecord& mistake) {
    const std::string description = messages_(mistake.description);
    console_.print(csv_ ? csv_row({mistake.name, std::string(name_of(mistake.game)), description})
                        : escaped(mistake.name) + '\t' + escaped(description) + '\n');
  }

 private:
  Console& console_;
  bool csv_;
  Messages messages_;
};

}  // namespace

std::unique_ptr<RecordSink> make_mistake_list(Console& console, const ReportOptions& options) {
  return std::make_unique<MistakeList>(console, options);
}

}  // namespace gridrun
