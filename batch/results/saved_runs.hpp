#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "batch/results/records.hpp"

namespace gridrun {

/// The records from one `start` on. A file may hold several such runs, as when shards print into one pipe.
struct SavedRun {
  std::string path;
  int line = 0;                      // of its `start`
  std::optional<StartRecord> start;  // none for a file that is empty
  std::vector<Record> records;
  int unknown_records = 0;       // of kinds that this version does not have
  std::optional<EndRecord> end;  // none if it was cut off
};

template <class Kind>
std::int64_t count_of(const std::vector<Record>& records) {
  return std::ranges::count_if(records, [](const Record& record) { return std::holds_alternative<Kind>(record); });
}

/// Reads files, and the `*.jsonl` of folders. Throws Failure for anything but a run that was cut off.
std::vector<SavedRun> read_saved_runs(const std::vector<std::string>& paths);

}  // namespace gridrun
