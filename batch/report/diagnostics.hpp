#pragma once

// What goes to standard error, whatever the format.

#include <memory>

#include "batch/records/records.hpp"
#include "batch/system/console.hpp"

namespace gridrun {

/// Errors, warnings, notes and the summary; or, when `quiet`, errors alone.
std::unique_ptr<RecordSink> make_diagnostics(Console& console, bool quiet);

}  // namespace gridrun
