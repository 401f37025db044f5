#pragma once

// The results of `check`.

#include <memory>

#include "batch/report/formats.hpp"

namespace gridrun {

/// A row for each case, and then the table of submitters.
std::unique_ptr<RecordSink> make_check_text(Console& console, Messages messages);

/// The gradebook.
std::unique_ptr<RecordSink> make_check_csv(Console& console, Messages messages);

}  // namespace gridrun
