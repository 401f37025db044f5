#pragma once

#include "batch/results/saved_runs.hpp"

namespace gridrun {

/// One student's records in one saved run.
struct SavedResults {
  const SavedRun* run = nullptr;
  std::string name;
  std::vector<Record> records;
  bool whole = true;

  /// That of the mark; null if its record has been lost.
  [[nodiscard]] Standing* standing();
};

/// Takes each submitter's records out of the run, and holds them to the counts that were saved with them. A mark that
/// may lack a record gets a doubt.
std::vector<SavedResults> take_results(SavedRun& run);

/// Keeps one set of results for each student, who is known by the course site's id, or else by name. Adds a note for a
/// regrade that changes them, and a doubt where other results differ.
std::vector<SavedResults> latest_results(std::vector<SavedResults> all, std::vector<NoteRecord>& notes);

}  // namespace gridrun
