#pragma once

#include <span>
#include <vector>

#include "batch/intake/saved_runs.hpp"

namespace gridrun {

/// Leaves each student's records in just one of the runs: the last that has them whole. A student is known by the
/// course site's id, or else by name. Returns a note for each whose earlier results were different.
std::vector<NoteRecord> drop_replaced_results(std::span<SavedRun> runs);

}  // namespace gridrun
