#include "batch/grading/graded_hand_in.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "batch/programs/own_names.hpp"
#include "batch/programs/verdict.hpp"
#include "batch/run/files/read_file.hpp"
#include "core/games/games.hpp"
#include "core/text/encoding.hpp"
#include "core/text/hash.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

std::string fingerprint_of(const Attempt& attempt) {
  // A sum, so that the files' names and order do not count.
  std::uint64_t sum = 0;
  for (auto [name, source] : attempt.files) {
    std::erase_if(source, [](char c) { return kSpace.find(c) != std::string_view::npos; });
    sum += source.empty() ? 0 : hash_of(source);
  }
  std::string fingerprint;
  if (sum != 0) write_hash(sum, fingerprint);
  return fingerprint;
}

/// The chance of no more than `passed` of `tried`, for a program that passes each with this chance.
double chance_of_at_most(int passed, int tried, double chance) {
  double sum = 0;
  double term = std::pow(1 - chance, tried);
  for (int k = 0; k <= passed; ++k) {
    sum += term;
    term *= chance / (1 - chance) * (tried - k) / (k + 1);
  }
  return sum;
}

/// A table of the public suite's answers fails other cases. These are seeded by the source, which so cannot hold them.
Message doubt_about_table(const Attempt& attempt, Program& program, const SubmissionRecord& result,
                          const GradingJob& job) {
  constexpr int kCases = 12;
  constexpr double kMostTrusted = 0.95;  // so that one failure is no doubt
  constexpr double kLeastChance = 0.01;
  if (2 * result.passed <= result.total) return {};
  std::uint64_t seed = 0;
  for (const auto& [name, source] : attempt.files) seed = hash_of(source, seed);
  const std::vector<Test> cases = job.set.fresh_tests(seed, kCases);
  std::atomic<int> passed = 0;
  job.context.workers.for_each(cases.size(), [&](std::size_t i) {
    if (program.result_on(cases[i]).verdict == Verdict::kAc) ++passed;
  });
  const double share = std::min(static_cast<double>(result.passed) / static_cast<double>(result.total), kMostTrusted);
  if (chance_of_at_most(passed, kCases, share) > kLeastChance) return {};
  return message("grade.only-public", result.passed, result.total, passed.load(), kCases);
}

struct GradedAttempt {
  void grade_program(const Attempt& attempt, bool is_latest, const GradingJob& job) {
    const std::unique_ptr<Program> program = job.pool.take(attempt);
    submission.file = attempt.file;
    submission.language = attempt.toolchain->name;
    submission.fingerprint = fingerprint_of(attempt);
    submission.limits = program->limits();
    submission.verdict = program->verdict();
    submission.message = program->compiler_output();
    submission.notes = program->notes();
    submission.doubt = attempt.fault.empty() ? program->doubt() : attempt.fault;
    if (program->verdict() != Verdict::kAc) return;

    std::vector<RunResult> runs(job.set.tests.size());
    const int most_failures = job.stop_after.value_or(INT_MAX);
    std::atomic<std::size_t> next = 0;
    std::atomic<int> failures = 0;
    // Tests are begun in order, so all before the last failure that counts are run, whatever the number of threads.
    job.context.workers.for_each(runs.size(), [&](std::size_t /*task*/) {
      if (failures >= most_failures) return;
      const std::size_t i = next++;
      runs[i] = program->result_on(job.set.tests[i]);
      if (runs[i].verdict != Verdict::kAc) ++failures;
    });
    const bool has_plain_wrong_answer = std::ranges::count(runs, kPlainWrongAnswer, kind_of) > 0;
    for (RunResult& run : runs) {
      if (!has_plain_wrong_answer || run.output_fault != OutputFault::kOtherJudge) continue;
      run.output_fault.reset();
      std::erase(run.notes, run.other_judge);
    }
    for (std::size_t i = 0; i < runs.size() && std::ssize(submission.tests) - submission.passed < most_failures; ++i)
      add_test(job.set.tests[i], runs[i]);
    for (TestRecord& test : submission.tests) test.message = with_own_names(test.message, attempt);
    if (submission.tests.size() < runs.size()) {
      if (!job.all_or_nothing) submission.doubt = message("grade.stopped", runs.size() - submission.tests.size());
    } else if (job.set.fresh_tests && is_latest) {
      submission.doubt = doubt_about_table(attempt, *program, submission, job);
    }
    runs.resize(submission.tests.size());

    const auto failed = std::ranges::find_if(runs, [](const RunResult& run) { return run.verdict != Verdict::kAc; });
    if (failed == runs.end()) return;
    // The other judge is worth naming only if the program would pass by its rule.
    if (std::all_of(failed, runs.end(),
                    [](const RunResult& run) { return run.verdict == Verdict::kAc || !run.other_judge.empty(); }))
      add_note(failed->other_judge);
    if (job.hunt == nullptr || submission.verdict == Verdict::kJe) return;
    Hunter hunter(attempt, *program, job.pool.judge(), *job.hunt, job.context);
    std::vector<Trial> failed_tests;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (runs[i].verdict != Verdict::kAc) failed_tests.push_back({*job.set.tests[i].setup, runs[i]});
    }
    submission.counterexample = hunter.explain(std::move(failed_tests));
  }

  /// Adds to `doubts` each output that differs from another for the same test.
  void grade_outputs(const HandIn& hand_in, const GradingJob& job, std::vector<FileUse>& doubts) {
    for (const SubmittedFile& submitted : hand_in.files) {
      if (submitted.file->broken()) add_note(at_path(submitted.file->name, *submitted.file->fault));
    }
    if (hand_in.outputs.empty()) {
      submission.verdict = Verdict::kMissing;
      return add_note(message("grade.nothing", job.problem.names().name));
    }
    submission.language = "outputs";
    if (job.set.fresh_tests) submission.doubt = message("grade.public-outputs");
    submission.file = folder_of(hand_in.outputs.front().file->name);
    std::vector<std::vector<RunResult>> results(job.test_files.size());
    ReadBuffer buffer;
    for (const auto& [file, place] : hand_in.outputs) {
      const std::vector<RunResult> own =
          job.problem.judge_output_file(job.test_files[place].tests, FileText(read_whole(*file, buffer).bytes).bytes());
      if (results[place].empty()) results[place] = own;
      const auto outcome = [](const RunResult& run) { return std::tie(run.verdict, run.got); };
      if (!std::ranges::equal(results[place], own, {}, outcome, outcome))
        doubts.push_back(
            {file, FileRole::kOutput, reasons::kOutputsDisagree, true, literal(job.test_files[place].name)});
    }
    for (std::size_t place = 0; place < results.size(); ++place) {
      const std::span<const Test> tests = job.test_files[place].tests;
      results[place].resize(tests.size(), {.verdict = Verdict::kMissing});
      for (std::size_t i = 0; i < tests.size(); ++i) add_test(tests[i], results[place][i]);
    }
  }

  void add_test(const Test& test, const RunResult& run) {
    TestRecord& record = submission.tests.emplace_back(
        TestRecord{.name = test.name, .verdict = run.verdict, .cpu_ms = run.cpu_ms, .memory_kib = run.memory_kib});
    for (const Message& note : run.notes) add_note(note != run.other_judge ? note : Message());
    if (run.verdict == Verdict::kAc) {
      ++submission.passed;
      if (submission.passed_weight) *submission.passed_weight += test.weight;
      return;
    }
    // A fault of gridrun's own leaves the whole result in doubt.
    if (submission.verdict == Verdict::kAc || run.verdict == Verdict::kJe) submission.verdict = run.verdict;
    record.expected = excerpt(trimmed(test.answer()), 1000);
    record.judge_message = run.judge_message;
    record.got = run.got;
    record.output_fault = run.output_fault;
    record.message = last_lines(run.errors, 12);
    record.notes_if_hidden = record.notes = run.notes;
    std::ranges::replace(record.notes_if_hidden, run.exception, run.exception_type);
  }

  void add_note(const Message& note) {
    constexpr std::size_t kMostNotes = 8;
    std::vector<Message>& notes = submission.notes;
    if (!note.empty() && notes.size() < kMostNotes && std::ranges::count(notes, note) == 0) notes.push_back(note);
  }

  SubmissionRecord submission;
};

}  // namespace

std::vector<TestFile> files_of(std::span<const Test> tests) {
  std::vector<TestFile> files;
  for (const Test& test : tests) {
    // The file of a test named `a.txt#2` is `a.txt`.
    std::string_view name = test.name;
    if (const std::size_t hash = name.rfind('#'); hash < name.size() && number_in(name.substr(hash + 1)))
      name = name.substr(0, hash);
    if (files.empty() || files.back().name != name) files.push_back({name, {&test, 0}});
    files.back().tests = {files.back().tests.data(), &test + 1};
  }
  return files;
}

Submitter grade_hand_in(const HandIn& hand_in, const GradingJob& job) {
  const bool is_weighted = std::ranges::count(job.set.tests, 1.0, &Test::weight) < std::ssize(job.set.tests);
  // In the order in which the passed tests are added, so that passing all gives exactly 100.
  double total_weight = 0;
  for (const Test& test : job.set.tests) total_weight += test.weight;
  std::vector<FileUse> uses = hand_in.uses;
  std::vector<GradedAttempt> attempts(std::max<std::size_t>(hand_in.programs.size(), 1));
  job.context.workers.for_each(attempts.size(), [&](std::size_t i) {
    attempts[i].submission.attempt = static_cast<int>(i + 1);
    attempts[i].submission.all_or_nothing = job.all_or_nothing;
    attempts[i].submission.total = std::ssize(job.set.tests);
    if (is_weighted) {
      attempts[i].submission.passed_weight = 0;
      attempts[i].submission.total_weight = total_weight;
    }
    if (hand_in.programs.empty()) {
      attempts[i].grade_outputs(hand_in, job, uses);
    } else {
      attempts[i].grade_program(*hand_in.programs[i], /*is_latest=*/i + 1 == attempts.size(), job);
    }
  });

  SubmissionRecord& counted = attempts.back().submission;
  for (FileUse& use : uses) {
    if (counted.verdict == Verdict::kCe && use.reason == reasons::kNoProgram)
      use = {use.file, use.role, reasons::kMaybeNeeded, true};
  }
  Submitter graded = hand_in.as_submitter();
  graded.computed = {.score = counted.score(),
                     .doubt = list_of({counted.doubt, hand_in.doubt, doubts_in(uses, hand_in.files)})};
  for (GradedAttempt& attempt : attempts) graded.attempts.push_back(std::move(attempt.submission));
  return graded;
}

}  // namespace gridrun
