#pragma once

// A class's results as text and csv.

#include <string>

#include "batch/results/results.hpp"
#include "core/text/table.hpp"

namespace gridrun {

/// A row for each submitter of `check` or `grade`. For a spreadsheet it has the details that a terminal has no room
/// for.
Table gradebook(const Results& results, const Messages& messages, bool is_csv);

/// What follows the gradebook of `check` in a terminal: coverage, copies and strength.
std::string describe_class(const Results& results, const Messages& messages);

/// What a row says beside an attempt's verdict.
std::string detail_of(const SubmissionRecord& attempt, const Messages& messages);

}  // namespace gridrun
