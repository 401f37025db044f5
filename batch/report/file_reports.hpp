#pragma once

#include "batch/report/formats.hpp"

namespace gridrun {

/// The results of `--dry-run`, as text or csv: a row for each file.
std::unique_ptr<RecordSink> make_file_list(Console& console, const ReportOptions& options);

}  // namespace gridrun
