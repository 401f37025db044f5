#pragma once

#include <map>

#include "batch/course/course.hpp"
#include "batch/course/review_sheet.hpp"
#include "batch/report/formats.hpp"
#include "batch/run/files/zip_writer.hpp"

namespace gridrun {

/// A command's report, which under `--upload` also keeps the marks and the pages that go back to the course site.
class Upload final : public RecordSink {
 public:
  /// Throws Failure.
  Upload(const Course& course, ReportOptions options, Console& console);

  void write(const Record& record) override;
  bool format_row(const Record& record, std::string& rows) const override { return report_->format_row(record, rows); }
  void write_rows(std::string_view rows) override { report_->write_rows(rows); }
  /// Writes the folder, and says what is in it. Throws Failure.
  void finish();

 private:
  struct Page {
    std::string file_name;
    Deflated text;
  };

  [[nodiscard]] std::map<std::string, const Deflated*> pages_to_send(std::span<const Standing* const> filled) const;

  const Course& course_;
  ReportOptions options_;
  Console& console_;
  std::unique_ptr<RecordSink> report_;
  bool uploads_;
  ClassMarks all_;
  std::optional<Deflater> deflater_;
  std::map<std::string, Page> pages_;  // by submitter
};

}  // namespace gridrun
