#pragma once

// What goes to standard error, whatever the format.

#include <memory>

#include "batch/report/formats.hpp"

namespace gridrun {

/// Errors, warnings, notes and the summary; or, with --quiet, errors alone.
std::unique_ptr<RecordSink> make_diagnostics(Console& console, const ReportOptions& options);

}  // namespace gridrun
