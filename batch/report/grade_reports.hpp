#pragma once

// The results of `grade`.

#include <memory>

#include "batch/report/formats.hpp"

namespace gridrun {

/// The gradebook, as csv or as text. In text, a row for each attempt comes first, as soon as it is graded.
std::unique_ptr<RecordSink> make_gradebook(Console& console, const ReportOptions& options);

/// The page of the class, for `--html`.
std::unique_ptr<RecordSink> make_grade_page(std::string path, Messages messages);

/// Each submitter's own page, for `--feedback`.
std::unique_ptr<RecordSink> make_grade_feedback(const ReportOptions& options);

}  // namespace gridrun
