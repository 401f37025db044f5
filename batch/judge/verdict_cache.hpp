#pragma once

// `grade --cache`: what came of building and running one program, in a file named for all that it depends on.

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "batch/judge/attempts.hpp"
#include "batch/judge/judge_context.hpp"

namespace gridrun {

/// The file holds jsonl records, and is only appended to. A line that a kill has cut off is skipped.
class VerdictCache {
 public:
  /// Without a folder in `judge` it keeps nothing.
  VerdictCache(const Attempt& attempt, const JudgeContext& judge);

  [[nodiscard]] const std::optional<SubmissionRecord>& build() const { return build_; }
  [[nodiscard]] const TestRecord* find(std::string_view input) const;

  // Any threads may call these. They throw Failure if the file cannot be written.
  void keep_build(const SubmissionRecord& build) const;
  void keep_run(std::string_view input, TestRecord run) const;

 private:
  void append(const Record& record) const;

  std::string path_;
  std::optional<SubmissionRecord> build_;
  std::map<std::string, TestRecord> runs_;  // by a hash of the input
};

}  // namespace gridrun
