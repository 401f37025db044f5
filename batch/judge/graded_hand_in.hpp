#pragma once

#include <optional>
#include <vector>

#include "batch/judge/graded_attempt.hpp"

namespace gridrun {

struct GradingJob {
  const TestSet& set;
  const JudgeContext* judge = nullptr;  // null if no program is to be run
  const HuntPlan* hunt = nullptr;       // null without --hunt
  std::optional<int> stop_after;
  bool dry_run = false;
  const Context& context;
};

/// The records of one submitter of `grade`: what each file was taken for, and how each attempt did.
class GradedHandIn {
 public:
  GradedHandIn(const Submitter& submitter, const FoundPrograms& found, const GradingJob& job);

  void write_to(Recorder& recorder);

 private:
  std::vector<FileRecord> files_;
  std::vector<GradedAttempt> attempts_;
};

}  // namespace gridrun
