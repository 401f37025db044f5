#pragma once

// A class's results as text and csv.

#include <optional>
#include <string>

#include "batch/results/results.hpp"

namespace gridrun {

/// A row for each submitter of `check` or `grade`, with the details that text has no room for.
std::string gradebook_csv(const Results& results, const Messages& messages);

/// The gradebook as text, and then the coverage, the copies and the strength. With the width of a terminal it fits
/// that, and is briefer.
std::string describe_class(const Results& results, const Messages& messages, std::optional<int> width);

/// What a row says beside an attempt's verdict.
std::string detail_of(const SubmissionRecord& attempt, const Messages& messages);

}  // namespace gridrun
