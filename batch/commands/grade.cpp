#include "batch/commands/grade.hpp"

#include <algorithm>
#include <array>

#include "batch/judge/class_programs.hpp"
#include "batch/judge/graded_attempt.hpp"
#include "batch/runner/in_order.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// One result to come: a program, or else whatever outputs the submitter has.
struct Entry {
  const Submitter* submitter = nullptr;
  std::optional<Attempt> attempt;
  int number = 1;
  bool latest = true;
};

}  // namespace

ExitStatus run_command(const GradeOptions& options, const Context& context) {
  const ClassPrograms programs(options.path, options.submitter, options.judge.config);
  const std::vector<Submitter>& submitters = programs.submitters();
  const TestSet set = load_tests(options.tests, options.skip_invalid, context);
  const Game game = game_of(set.tests.front().setup);

  std::vector<Entry> entries;
  for (std::size_t i = 0; i < submitters.size(); ++i) {
    if (!context.shard.takes(i)) continue;
    std::vector<Attempt> attempts = programs.attempts_of(submitters[i], game);
    if (attempts.empty()) entries.push_back({&submitters[i]});
    for (int number = 1; number <= std::ssize(attempts); ++number) {
      entries.push_back({&submitters[i], std::move(attempts[number - 1]), number, number == std::ssize(attempts)});
    }
  }
  // Outputs alone need no sandbox.
  const bool any_program = std::ranges::any_of(entries, [](const Entry& entry) { return entry.attempt.has_value(); });
  const auto judge =
      any_program ? open_judge(options.judge, {options.path, options.tests}, context.workers.threads()) : nullptr;
  context.progress.total = std::ssize(entries) * std::ssize(set.tests);

  StartRecord start = context.start(Verb::kGrade);
  start.game = game;
  start.limits = options.judge.limits;
  start.tests_hash = hash_of(set.tests);
  Recorder recorder(context.sink, start);
  for (const TestCase& test : set.tests)
    recorder.write(InputRecord{test.name, to_string(test.setup), to_string(test.answer)});

  for (const NoteRecord& note : set.skipped) recorder.write(note);

  const auto grade = [&](const Entry& entry) {
    GradedAttempt graded(*entry.submitter, entry.number, entry.latest, set);
    if (!entry.attempt) {
      graded.grade_outputs(context);
      return graded;
    }
    Program program(*entry.attempt, *judge);
    graded.grade_program(*entry.attempt, program, context);
    if (options.hunt && graded.first_failure) {
      graded.counterexample =
          Hunter(*entry.attempt, program, *judge, game, options.search, context).explain(*graded.first_failure);
    }
    return graded;
  };
  // One attempt can take a thousand times as long as the next, and a result is small.
  for_each_in_order(
      context.workers, entries, {.backlog_per_thread = 1024},
      [&](std::span<const Entry> one) { return std::array{grade(one[0])}; },
      [&](const Entry& /*entry*/, GradedAttempt& graded) { graded.write_to(recorder); });
  return recorder.finish();
}

}  // namespace gridrun
