#pragma once

#include <span>
#include <vector>

#include "batch/grading/checked_class.hpp"

namespace gridrun {

/// Marks the cases that two submitters share, exactly or nearly, and returns the groups of submitters who share any.
/// The time grows in proportion to the cases.
std::vector<CopiesRecord> find_copies(std::span<CheckedSubmission> submissions);

}  // namespace gridrun
