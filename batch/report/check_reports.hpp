#pragma once

// The results of `check`.

#include <memory>

#include "batch/records/records.hpp"
#include "batch/system/console.hpp"

namespace gridrun {

/// A row for each case, and then the table of submitters.
std::unique_ptr<RecordSink> make_check_text(Console& console);

/// The gradebook.
std::unique_ptr<RecordSink> make_check_csv(Console& console);

}  // namespace gridrun
