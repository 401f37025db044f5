#pragma once

// The results of `check`, held whole: a mark, and who has copied whom, depend on more than one case.

#include <deque>
#include <vector>

#include "batch/course/marker.hpp"

namespace gridrun {

struct CheckedSubmission {
  SubmitterRecord who;
  std::deque<CheckedCase> cases;  // in name order
  std::vector<NoteRecord> notes;
  std::vector<FileRecord> files;
};

struct CheckedClass {
  StartRecord start;
  std::vector<MistakeRecord> mistakes;  // under --strength: the catalogue, or the programs that take its place
  std::vector<NoteRecord> notes;        // about no one submitter
  std::vector<FileRecord> files;        // that are no one's
  std::vector<CheckedSubmission> submissions;
  std::vector<CopiesRecord> copies;
  std::optional<BaselineRecord> baseline;

  /// Adds a saved record. Those of one submitter must come together.
  void add(Record record);

  /// The one that was asked for, or else that of most submitters' cases; none in a tie.
  [[nodiscard]] std::optional<Game> game() const;
  /// Works out the copies and the scores from the cases alone, so that merged shards get those of a whole run.
  /// Throws Failure if no mistake is catchable.
  void mark();

  /// All but `start`, which is the marker's first.
  void write_to(Marker& marker) &&;
};

/// Takes out of a record what mark() works out.
void clear_marks(Record& record);

}  // namespace gridrun
