#include "batch/report/file_reports.hpp"

#include <fmt/format.h>

#include "batch/report/escape.hpp"

namespace gridrun {
namespace {

class FileList final : public SinkOf<FileList> {
 public:
  FileList(Console& console, const ReportOptions& options)
      : console_(console), csv_(options.format == OutputFormat::kCsv), messages_(options.messages()) {}

  void on(const StartRecord& /*start*/) {
    if (csv_) console_.print(std::string(kCsvMark) + csv_row({"submitter", "path", "role", "reason"}));
  }

  void on(const FileRecord& file) {
    const std::string role(name_of(file.role));
    const std::string reason = messages_(file.reason);
    console_.print(csv_ ? csv_row({file.submitter, file.path, role, reason})
                        : fmt::format("{}\t{}\t{}{}\n", escaped(file.submitter), escaped(file.path), role,
                                      reason.empty() ? "" : '\t' + escaped(reason)));
  }

 private:
  Console& console_;
  bool csv_;
  Messages messages_;
};

}  // namespace

std::unique_ptr<RecordSink> make_file_list(Console& console, const ReportOptions& options) {
  return std::make_unique<FileList>(console, options);
}

}  // namespace gridrun
