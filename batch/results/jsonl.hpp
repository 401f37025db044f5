#pragma once

// The results as a flat list of records, one to a line. Nothing else flattens them.

#include <functional>
#include <string>
#include <string_view>

#include "batch/results/results.hpp"

namespace gridrun {

/// Raised only by a change that old readers would misread. A new field or kind does not raise it.
inline constexpr int kSchema = 1;

void append_jsonl(std::string& text, const CaseRecord& one, Language language);

/// Its members are called in the order in which they are declared.
class JsonlWriter {
 public:
  JsonlWriter(Language language, std::function<void(std::string_view)> print)
      : language_(language), print_(std::move(print)) {}

  void write(const StartRecord& start) const;
  /// All that comes before the submitters and the rows.
  void write_head(const Results& results) const;
  void write(const Row& row) const;
  void write(const Submitter& one, const StartRecord& start) const;
  /// What is said of the class as a whole. Those who are absent, and the closing notes, follow it.
  void write_class(const Results& results) const;
  void write(const EndRecord& end) const;

 private:
  void write_line(const char* kind, auto list_fields) const;
  void write_record(const char* kind, const auto& record) const;
  void write_attempt(const Submitter& one, const SubmissionRecord& attempt) const;

  Language language_;
  std::function<void(std::string_view)> print_;
};

struct SavedSubmitter : Submitter {
  bool has_mark = false;                     // or else the record of it has been lost
  std::optional<std::int64_t> stated_cases;  // that should follow it
};

/// The records from one `start` on. A file may hold several such runs, as when shards print into one pipe.
struct SavedRun {
  std::string path;
  int line = 0;     // of its `start`; 0 if it has none, as in an empty file
  Results results;  // but for what the next two have
  std::deque<SavedSubmitter> submitters;
  Absences absences;
  EndRecord found;               // the counts of the records that marks depend on
  std::optional<EndRecord> end;  // none if it was cut off
  int unknown_records = 0;       // of kinds that this version does not have
};

/// Adds the runs in a file, in today's form. Throws Failure for any fault but a run that was cut off.
void read_jsonl(const std::string& path, std::string_view bytes, std::deque<SavedRun>& runs);

}  // namespace gridrun
