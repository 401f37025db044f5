#pragma once

#include <memory>

#include "batch/report/formats.hpp"

namespace gridrun {

/// The results of `mistakes`, as text or csv.
std::unique_ptr<RecordSink> make_mistake_list(Console& console, const ReportOptions& options);

}  // namespace gridrun
