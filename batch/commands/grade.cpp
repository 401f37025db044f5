#include "batch/commands/grade.hpp"

#include <algorithm>
#include <array>

#include "batch/judge/class_programs.hpp"
#include "batch/judge/graded_hand_in.hpp"
#include "batch/judge/program_choice.hpp"
#include "batch/runner/in_order.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

struct HandIn {
  const Submitter* submitter = nullptr;
  FoundPrograms found;
};

}  // namespace

ExitStatus run_command(const GradeOptions& options, const Context& context) {
  const ClassPrograms programs(options.path, options.submitter, options.judge.config);
  const std::vector<Submitter>& submitters = programs.submitters();
  const TestSet set = load_tests(options.tests, options.skip_invalid, context);
  const Game game = game_of(set.tests.front().setup);

  std::vector<HandIn> hand_ins;
  for (std::size_t i = 0; i < submitters.size(); ++i) {
    if (context.shard.takes(i)) hand_ins.push_back({&submitters[i], programs.programs_of(submitters[i], game)});
  }
  // Outputs alone need no sandbox.
  const bool runs_programs = std::ranges::any_of(hand_ins, [&](const HandIn& one) {
    return options.dry_run ? needs_trial(one.found) : !one.found.attempts.empty();
  });
  const auto judge = runs_programs ? open_judge(options.judge, {options.path, options.tests}, context) : nullptr;
  const HuntPlan hunts(game, options.search);
  const GradingJob job{set, judge.get(), options.hunt ? &hunts : nullptr, options.stop_after, options.dry_run, context};
  context.progress.total = std::ssize(hand_ins);

  StartRecord start = context.start(Verb::kGrade);
  start.game = game;
  start.limits = options.judge.limits;
  start.tests_hash = hash_of(set.tests);
  start.dry_run = options.dry_run;
  Recorder recorder(context.sink, start);
  for (const TestCase& test : set.tests) {
    if (!options.dry_run) recorder.write(InputRecord{test.name, to_string(test.setup), to_string(test.answer)});
  }
  for (const NoteRecord& note : set.skipped) recorder.write(note);
  if (context.shard.index == 1) {
    for (const FileRecord& file : unowned_file_records(programs.unowned())) recorder.write(file);
  }

  const auto grade = [&](std::span<const HandIn> one) {
    std::array graded{GradedHandIn(*one[0].submitter, one[0].found, job)};
    ++context.progress.done;
    return graded;
  };
  // One hand-in can take a thousand times as long as the next, and a result is small.
  for_each_in_order(context.workers, hand_ins, {.backlog_per_thread = 1024}, grade,
                    [&](const HandIn& /*hand_in*/, GradedHandIn& graded) { graded.write_to(recorder); });
  return recorder.finish();
}

}  // namespace gridrun
