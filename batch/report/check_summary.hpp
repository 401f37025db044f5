#pragma once

#include <map>
#include <string>
#include <vector>

#include "batch/report/gradebook.hpp"

namespace gridrun {

/// How many of some cases of one game reach each of its situations.
struct SituationCoverage {
  std::int64_t cases = 0;
  std::vector<std::int64_t> counts;  // in the order of the game's names
  std::vector<std::string> reached;
  std::vector<std::string> missed;
};

/// Sums up the records of `check` by submitter, for every format. It is complete once the `end` record is in.
class CheckSummary : public SinkOf<CheckSummary> {
 public:
  static constexpr std::array kVerdicts{Verdict::kAc, Verdict::kWa, Verdict::kValid, Verdict::kInvalid,
                                        Verdict::kMissing};

  struct Entry {
    SubmitterRecord who;
    std::int64_t cases = 0;
    std::int64_t not_counted = 0;
    VerdictCounts verdicts;
    std::map<Game, SituationCoverage> coverage;
    std::vector<FileRecord> not_read;
    std::vector<Message> own_notes;   // which name no one else
    std::vector<Message> copy_notes;  // one for each group of submitters

    [[nodiscard]] Message notes() const { return list_of({list_of(own_notes), list_of(copy_notes)}); }
  };

  void on(const StartRecord& start) { start_ = start; }
  void on(const MistakeRecord& mistake) { mistakes_.push_back(mistake); }
  void on(const SubmitterRecord& submitter);
  void on(const CheckedCase& one);
  void on(const FileRecord& file) {
    if (file.not_read && !file.submitter.empty()) entries_.back().not_read.push_back(file);
  }
  void on(const NoteRecord& note);
  void on(const CopiesRecord& group);
  void on(const BaselineRecord& baseline) { baseline_ = baseline; }
  void on(const EndRecord& end);

  [[nodiscard]] const StartRecord& start() const { return start_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const std::vector<MistakeRecord>& mistakes() const { return mistakes_; }
  [[nodiscard]] const std::vector<CopiesRecord>& copies() const { return copies_; }
  [[nodiscard]] const std::optional<BaselineRecord>& baseline() const { return baseline_; }

  /// With `spelled_out`, the coverage has the names of the situations as well as their count.
  [[nodiscard]] Table table(const Messages& messages, bool spelled_out) const;

 private:
  void finish(Entry& entry) const;

  StartRecord start_;
  std::vector<MistakeRecord> mistakes_;
  std::vector<CopiesRecord> copies_;
  std::optional<BaselineRecord> baseline_;
  std::vector<Entry> entries_;
  std::map<std::string, std::size_t> positions_;
};

/// What a row says beside a case's verdict. On a submitter's own page it names no one else.
enum class Reader : std::uint8_t { kTeacher, kSubmitter };
Message detail_of(const CheckedCase& one, Reader reader = Reader::kTeacher);
/// Its error and its warnings.
Message detail_of(const CaseRecord& one);
Message warnings_of(const CaseRecord& one);

/// How many cases a group shares, and what differs between the near copies.
Message describe_copies(const CopiesRecord& group);

}  // namespace gridrun
