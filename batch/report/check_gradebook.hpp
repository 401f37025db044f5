#pragma once

#include <map>
#include <string>
#include <vector>

#include "batch/records/records.hpp"
#include "batch/report/table.hpp"

namespace gridrun {

/// How many of some cases of one game reach each of its situations.
struct Coverage {
  std::int64_t cases = 0;
  std::vector<std::int64_t> counts;  // in the order of the game's names
  std::vector<std::string> reached;
  std::vector<std::string> missed;
};

/// Sums up the records of `check` by submitter, for every format.
class CheckGradebook : public SinkOf<CheckGradebook> {
 public:
  static constexpr std::array kVerdicts{Verdict::kAc, Verdict::kWa, Verdict::kValid, Verdict::kInvalid,
                                        Verdict::kMissing};

  struct Entry {
    SubmitterRecord who;
    std::int64_t cases = 0;
    VerdictCounts verdicts;
    std::map<Game, Coverage> coverage;
    std::map<std::size_t, std::int64_t> shared_with;  // another entry, and how many cases both have
    std::vector<Message> notes;

    /// The percentage of cases that are AC or VALID.
    [[nodiscard]] double score() const;
  };

  void on(const StartRecord& start) { with_coverage_ = start.coverage; }
  void on(const SubmitterRecord& submitter);
  void on(const CaseRecord& one);
  void on(const NoteRecord& note);
  void on(const EndRecord& end);

  /// Complete once the `end` record is in.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  /// With `spelled_out`, the coverage has the names of the situations as well as their count.
  [[nodiscard]] Table table(const Messages& messages, bool spelled_out) const;

 private:
  Entry& entry_of(const std::string& submitter);
  void finish(Entry& entry) const;

  bool with_coverage_ = false;
  std::vector<Entry> entries_;
  std::map<std::string, std::size_t> positions_;
};

/// What a row says beside a case's verdict.
Message detail_of(const CaseRecord& one);

}  // namespace gridrun
