#pragma once

#include <deque>

#include "batch/results/jsonl.hpp"

namespace gridrun {

struct MergedRuns {
  Results results;  // without the absent, and without what is worked out from a whole class
  Absences absences;
  bool is_complete = true;
};

/// The results of shards and regrades, as one whole run would have had them. A student is known by the course site's
/// id, or else by name. Throws Failure unless all the runs were of one job.
MergedRuns merge(std::deque<SavedRun> runs);

}  // namespace gridrun
