#include "batch/judge/graded_attempt.hpp"

#include <algorithm>
#include <atomic>
#include <climits>
#include <map>

#include "batch/judge/verdict.hpp"
#include "batch/system/failure.hpp"
#include "core/format/answer_text.hpp"
#include "core/sim/simulation.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

GradedAttempt::GradedAttempt(const Submitter& submitter, int number, bool latest, const TestSet& set)
    : submitter_(&submitter),
      set_(&set),
      submission_{.submitter = submitter.name,
                  .id = submitter.id,
                  .late = submitter.late,
                  .attempt = number,
                  .latest = latest,
                  .total = std::ssize(set.tests),
                  .standing = {.identity = submitter.identity}} {}

void GradedAttempt::grade_program(const Attempt& attempt, Program& program, std::optional<int> stop_after,
                                  const Context& context) {
  submission_.file = attempt.file;
  submission_.language = attempt.toolchain->name;
  submission_.limits = program.limits();
  submission_.verdict = program.verdict();
  submission_.message = program.compiler_output();
  submission_.notes = program.notes();
  if (program.verdict() != Verdict::kAc) return;
  std::vector<RunResult> runs(set_->tests.size());
  const int most_failures = stop_after.value_or(INT_MAX);
  std::atomic<std::size_t> next = 0;
  std::atomic<int> failures = 0;
  // Tests are begun in order, so all before the last failure that counts are run, whatever the number of threads.
  context.workers.for_each(runs.size(), [&](std::size_t /*task*/) {
    if (failures >= most_failures) return;
    const std::size_t i = next++;
    runs[i] = program.result_on(set_->tests[i].setup, set_->tests[i].answer);
    if (runs[i].verdict != Verdict::kAc) ++failures;
  });
  for (std::size_t i = 0; i < runs.size() && std::ssize(tests_) - submission_.passed < most_failures; ++i)
    add_test(set_->tests[i], runs[i]);
  if (tests_.size() < runs.size()) submission_.standing.review = message("grade.stopped", runs.size() - tests_.size());
  drop_misleading_notes();

  const auto failed = std::ranges::find_if(runs, [](const RunResult& run) { return run.verdict != Verdict::kAc; });
  if (failed != runs.end() && submission_.verdict != Verdict::kJe) {
    first_failure = {set_->tests[failed - runs.begin()].setup, *failed};
  }
}

void GradedAttempt::grade_outputs(const HandedInOutputs& outputs, Judge judge) {
  for (const SubmittedFile& submitted : submitter_->files) {
    if (submitted.file->broken()) add_note(at_path(submitted.file->name, *submitted.file->fault));
  }
  if (outputs.tests_answered == 0) {
    submission_.verdict = Verdict::kMissing;
    return add_note(message("grade.nothing", name_of(game_of(set_->tests.front().setup))));
  }
  submission_.language = "outputs";
  submission_.file = outputs.folder;
  for (std::size_t i = 0; i < set_->tests.size(); ++i) {
    const std::string& claim = outputs.claims[i];
    const TestCase& test = set_->tests[i];
    const Verdict verdict = claim.empty()                            ? Verdict::kMissing
                            : is_accepted(claim, test.answer, judge) ? Verdict::kAc
                                                                     : Verdict::kWa;
    add_test(test, {.verdict = verdict, .got = clipped(claim, 1000)});
  }
}

void GradedAttempt::write_to(Recorder& recorder) {
  for (TestRecord& test : tests_) recorder.write(std::move(test));
  if (counterexample) {
    counterexample->submitter = submission_.submitter;
    recorder.write(*counterexample);
  }
  recorder.write(submission_);
}

void GradedAttempt::add_test(const TestCase& test, const RunResult& run) {
  TestRecord& record = tests_.emplace_back();
  record = {submission_.submitter, submission_.file, test.name, run.verdict, run.cpu_ms, run.memory_kib};
  for (const Message& note : run.notes) add_note(note);
  if (run.verdict == Verdict::kAc) {
    ++submission_.passed;
    return;
  }
  // A fault of gridrun's own leaves the whole result in doubt.
  if (submission_.verdict == Verdict::kAc || run.verdict == Verdict::kJe) submission_.verdict = run.verdict;
  record.expected = to_string(test.answer);
  record.got = run.got;
  record.message = last_lines(run.errors, 12);
  record.notes = run.notes;
}

/// The other judge is worth naming only if the program would pass by its rule.
void GradedAttempt::drop_misleading_notes() {
  const auto names_other_judge = [](const Message& note) { return note.key == "grade.other-judge"; };
  const auto fails_either_way = [&](const TestRecord& test) {
    return test.verdict != Verdict::kAc && std::ranges::none_of(test.notes, names_other_judge);
  };
  if (std::ranges::any_of(tests_, fails_either_way)) std::erase_if(submission_.notes, names_other_judge);
}

void GradedAttempt::add_note(const Message& note) {
  constexpr std::size_t kMostNotes = 8;
  std::vector<Message>& notes = submission_.notes;
  if (notes.size() < kMostNotes && std::ranges::count(notes, note) == 0) notes.push_back(note);
}

}  // namespace gridrun
