#include "batch/report/file_reports.hpp"

#include <fmt/format.h>

#include "core/text/escape.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

class FileList final : public SinkOf<FileList> {
 public:
  FileList(Console& console, const ReportOptions& options)
      : console_(console), csv_(options.format == OutputFormat::kCsv), messages_(options.messages()) {}

  void on(const StartRecord& /*start*/) {
    if (csv_) console_.print(std::string(kCsvMark) + csv_row({"submitter", "path", "role", "reason", "roster_row"}));
  }

  void on(const FileRecord& file) {
    std::vector<std::string> rows;
    rows.reserve(file.roster_rows.size());
    for (const RosterRow& row : file.roster_rows) rows.push_back(row.text());
    std::vector fields{file.submitter, file.path, std::string(name_of(file.role)), messages_(file.reason),
                       joined(rows)};
    if (csv_) return console_.print(csv_row(fields));
    while (fields.back().empty()) fields.pop_back();
    for (const std::string& field : fields) console_.print(escaped(field) + (&field == &fields.back() ? '\n' : '\t'));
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
