#pragma once

#include <memory>

#include "batch/report/formats.hpp"

namespace gridrun {

/// Writes a page for each submitter of `check`, which names no one else. page/feedback.js gives the form of its data.
std::unique_ptr<RecordSink> make_check_feedback(const ReportOptions& options);

}  // namespace gridrun
