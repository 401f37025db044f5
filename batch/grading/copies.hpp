#pragma once

#include <vector>

#include "batch/results/results.hpp"

namespace gridrun {

/// Marks the cases that two submitters share, exactly or nearly. It fills in the groups of submitters who share any,
/// and for each submitter the few pairs that share most. The time grows in proportion to the cases.
void find_copies(Results& checked);

/// The groups of submitters whose last programs are the same but for white space.
std::vector<CopiesRecord> find_copied_programs(const std::deque<Submitter>& submitters);

}  // namespace gridrun
