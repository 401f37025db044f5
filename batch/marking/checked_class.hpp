#pragma once

// The results of `check`, held whole: a mark, and who has copied whom, depend on more than one case.

#include <deque>
#include <vector>

#include "batch/records/recorder.hpp"

namespace gridrun {

struct CheckedSubmission {
  SubmitterRecord who;
  bool has_row = false;          // the files that are in no one's folder have one only if there is work among them
  std::deque<CaseRecord> cases;  // in name order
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

  /// Adds a saved record. Those of one submitter must come together.
  void add(Record record);

  /// Works out the copies and the scores from the cases alone, so that merged shards get those of a whole run.
  /// Throws Failure if no mistake is catchable.
  void mark();

  /// All but `start`, which is the recorder's first.
  void write_to(Recorder& recorder) &&;
};

/// Takes out of a record what mark() works out.
void clear_marks(Record& record);

/// A valid case whose claim is right, or that has none and needs none.
bool is_good(const CaseRecord& one, const StartRecord& start);

}  // namespace gridrun
