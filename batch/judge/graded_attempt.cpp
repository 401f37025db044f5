#include "batch/judge/graded_attempt.hpp"

#include <algorithm>
#include <map>

#include "batch/intake/case_names.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/resubmissions.hpp"
#include "batch/judge/verdict.hpp"
#include "core/format/answer_text.hpp"
#include "core/format/claims.hpp"
#include "core/sim/simulation.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// The file of a test named `a.txt#2` is `a.txt`.
std::string_view file_of(const TestCase& test) {
  const std::string_view name = test.name;
  const std::size_t hash = name.rfind('#');
  return hash != std::string_view::npos && number_in(name.substr(hash + 1)) ? name.substr(0, hash) : name;
}

/// A submitter's possible outputs, each under every ending of its path: they may lie in any folder.
std::map<std::string, const File*> outputs_by_key(const Submitter& submitter) {
  std::map<std::string, const File*> outputs;
  Resubmissions resubmissions(submitter);
  for (const SubmittedFile& submitted : submitter.files) {
    const std::string_view name = resubmissions.name_of(submitted);
    const bool answer = role_of(name) == Role::kAnswer || role_of(name) == Role::kAnswerIfPaired;
    if ((!answer && !is_text_name(name)) || submitted.file->linked || resubmissions.superseded(submitted)) continue;
    for (std::size_t start = 0; start != std::string_view::npos; start = name.find('/', start + 1)) {
      const File*& output = outputs[pairing_key(name.substr(start == 0 ? 0 : start + 1))];
      if (output == nullptr || (answer && role_of(output->below) == Role::kInput)) output = submitted.file;
    }
  }
  return outputs;
}

/// One claim for each of the tests, which are those of one file.
std::vector<std::string> claims_for(std::span<const TestCase> tests, const File* output) {
  std::vector<int> sizes;
  for (const TestCase& test : tests) sizes.push_back(static_cast<int>(numbers_of(test.answer).size()));
  ReadBuffer buffer;
  return claims_in(output != nullptr ? FileText(output->read(buffer).bytes).bytes() : "", sizes);
}

}  // namespace

GradedAttempt::GradedAttempt(const Submitter& submitter, int number, bool latest, const TestSet& set)
    : submitter_(&submitter),
      set_(&set),
      submission_{.submitter = submitter.name,
                  .id = submitter.id,
                  .late = submitter.late,
                  .attempt = number,
                  .latest = latest,
                  .total = std::ssize(set.tests)} {}

void GradedAttempt::grade_program(const Attempt& attempt, Program& program, const Context& context) {
  submission_.file = attempt.file;
  submission_.language = attempt.toolchain->name;
  submission_.late = attempt.late;
  submission_.verdict = program.verdict();
  submission_.message = program.compiler_output();
  submission_.notes = program.notes();
  if (program.verdict() != Verdict::kAc) {
    context.progress.done += submission_.total;
    return;
  }
  std::vector<RunResult> runs(set_->tests.size());
  context.workers.for_each(runs.size(), [&](std::size_t i) {
    runs[i] = program.try_on(set_->tests[i].setup, set_->tests[i].answer);
    ++context.progress.done;
  });
  for (std::size_t i = 0; i < runs.size(); ++i) add_test(set_->tests[i], runs[i]);
  const auto failed = std::ranges::find_if(runs, [](const RunResult& run) { return run.verdict != Verdict::kAc; });
  if (failed != runs.end() && submission_.verdict != Verdict::kJe) {
    first_failure = {set_->tests[failed - runs.begin()].setup, *failed};
  }
  if (!attempt.foreign_path.empty() && 2 * submission_.passed < submission_.total) {
    add_note(message("grade.fails-on-path", clipped(attempt.foreign_path, 100)));
  }
}

void GradedAttempt::grade_outputs(const Context& context) {
  context.progress.done += submission_.total;
  const auto outputs = outputs_by_key(*submitter_);
  const auto output_for = [&](const TestCase& test) -> const File* {
    for (const std::string_view name : {file_of(test), last_part(file_of(test))}) {
      if (const auto found = outputs.find(pairing_key(name)); found != outputs.end()) return found->second;
    }
    return nullptr;
  };
  for (const SubmittedFile& submitted : submitter_->files) {
    if (submitted.file->broken()) add_note(at_path(submitted.file->name, *submitted.file->fault));
  }
  if (std::ranges::none_of(set_->tests, output_for)) {
    submission_.verdict = Verdict::kMissing;
    return add_note(message("grade.nothing", name_of(game_of(set_->tests.front().setup))));
  }

  submission_.language = "outputs";
  submission_.file = folder_of(output_for(*std::ranges::find_if(set_->tests, output_for))->name);
  for (auto first = set_->tests.begin(); first != set_->tests.end();) {
    const auto last =
        std::find_if(first, set_->tests.end(), [&](const auto& test) { return file_of(test) != file_of(*first); });
    for (const std::string& claim : claims_for({first, last}, output_for(*first))) {
      const Verdict verdict = claim.empty()                  ? Verdict::kMissing
                              : claims(claim, first->answer) ? Verdict::kAc
                                                             : Verdict::kWa;
      add_test(*first++, {.verdict = verdict, .got = clipped(claim, 1000)});
    }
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

void GradedAttempt::add_note(const Message& note) {
  constexpr std::size_t kMostNotes = 8;
  std::vector<Message>& notes = submission_.notes;
  if (notes.size() < kMostNotes && std::ranges::count(notes, note) == 0) notes.push_back(note);
}

}  // namespace gridrun
