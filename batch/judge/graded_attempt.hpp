#pragma once

#include <optional>
#include <vector>

#include "batch/judge/handed_in_outputs.hpp"
#include "batch/judge/hunt/hunter.hpp"
#include "batch/judge/test_set.hpp"

namespace gridrun {

/// The records of one attempt.
class GradedAttempt {
 public:
  GradedAttempt(const Submitter& submitter, int number, bool latest, const TestSet& set);

  /// After `stop_after` failed tests, the rest are not run.
  void grade_program(const Attempt& attempt, Program& program, std::optional<int> stop_after, const Context& context);

  /// For a submitter with no program.
  void grade_outputs(const HandedInOutputs& outputs, Judge judge);

  SubmissionRecord& submission() { return submission_; }

  void write_to(Recorder& recorder);

  std::optional<Trial> first_failure;  // of a program
  std::optional<CounterexampleRecord> counterexample;

 private:
  void add_test(const TestCase& test, const RunResult& run);
  void drop_misleading_notes();
  void add_note(const Message& note);

  const Submitter* submitter_;
  const TestSet* set_;
  std::vector<TestRecord> tests_;
  SubmissionRecord submission_;
};

}  // namespace gridrun
