#pragma once

#include <vector>

#include "batch/results/results.hpp"

namespace gridrun {

/// Marks the cases that two submitters share, exactly or nearly, and returns the groups of submitters who share any.
/// The time grows in proportion to the cases.
std::vector<CopiesRecord> find_copies(std::deque<Submitter>& submissions);

/// The groups of submitters whose last programs are the same but for white space.
std::vector<CopiesRecord> find_copied_programs(const std::deque<Submitter>& submitters);

/// For each submitter, the few others with whom they share most cases, equal or nearly so. Those that share most come
/// first.
std::vector<CopiesRecord> find_copied_pairs(std::deque<Submitter>& submitters);

}  // namespace gridrun
