#pragma once

// Marks as points, on the rows of a roster, and in the files that a course site takes.

#include <memory>
#include <optional>
#include <string>

#include "batch/report/formats.hpp"

namespace gridrun {

struct UploadOptions {
  std::string roster;
  std::string folder;
  std::string column;
  std::optional<double> points;
  std::optional<double> late_penalty;  // in percent
};

/// As make_report(), with the points and the roster's rows added to the records. Throws Failure for a bad roster, and
/// so before anything is graded.
std::unique_ptr<RecordSink> make_report_with_upload(const UploadOptions& upload, ReportOptions report,
                                                    Console& console);

}  // namespace gridrun
