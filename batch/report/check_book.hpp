#pragma once

#include <string>
#include <vector>

#include "batch/records/records.hpp"
#include "batch/report/table.hpp"

namespace gridrun {

/// Sums up the records of `check` by submitter, for every format.
class CheckBook : public SinkOf<CheckBook> {
 public:
  struct Entry {
    SubmitterRecord who;
    std::int64_t cases = 0;
    VerdictCounts verdicts;
    std::vector<std::string> notes;

    /// The percentage of cases that are AC or VALID.
    [[nodiscard]] double score() const;
  };

  void on(const SubmitterRecord& submitter);
  void on(const CaseRecord& one);
  void on(const NoteRecord& note);
  void on(const EndRecord& end);

  /// Complete once the `end` record is in.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] Table table() const;

 private:
  Entry& entry_of(const std::string& submitter);

  std::vector<Entry> entries_;
};

/// What a row says beside a case's verdict.
std::string detail_of(const CaseRecord& one);

}  // namespace gridrun
