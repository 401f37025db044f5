#include "batch/results/recorder.hpp"

#include <algorithm>

namespace gridrun {

void Recorder::write(const Record& record) {
  if (const auto* one = record_as<const CaseRecord>(record)) {
    ++end_.cases;
    if (const auto* checked = std::get_if<CheckedCase>(&record)) count(checked->verdict);
    if (one->error) {
      ++end_.invalid;
      worsen(ExitStatus::kSomethingWrong);
    }
  } else if (const auto* submitter = std::get_if<SubmitterRecord>(&record)) {
    ++end_.submitters;
    end_.absent += submitter->absent ? 1 : 0;
    end_.to_review += submitter->review.empty() ? 0 : 1;
  } else if (const auto* submission = std::get_if<SubmissionRecord>(&record)) {
    ++end_.submissions;
    end_.absent += submission->absent ? 1 : 0;
    end_.submitters += submission->latest ? 1 : 0;
    end_.to_review += submission->latest && !submission->review.empty() ? 1 : 0;
    count(submission->verdict);
  } else if (const auto* search = std::get_if<SearchRecord>(&record)) {
    end_.cases += search->tried;
    count(search->verdict);
  } else if (std::holds_alternative<TurnRecord>(record)) {
    ++end_.turns;
  } else if (std::holds_alternative<MistakeRecord>(record)) {
    ++end_.mistakes;
  } else if (std::holds_alternative<DifferenceRecord>(record)) {
    worsen(ExitStatus::kSomethingWrong);
  } else if (const auto* note = std::get_if<NoteRecord>(&record); note != nullptr && note->failure) {
    ++end_.failures;
    worsen(ExitStatus::kNotDone);
  }
  sink_.write(record);
}

void Recorder::worsen(ExitStatus status) { status_ = std::max(status_, status); }

ExitStatus Recorder::finish() {
  sink_.write(end_);
  return status_;
}

void Recorder::count(Verdict verdict) {
  ++end_.verdicts[verdict];
  if (!passes(verdict)) worsen(verdict == Verdict::kJe ? ExitStatus::kNotDone : ExitStatus::kSomethingWrong);
}

}  // namespace gridrun
