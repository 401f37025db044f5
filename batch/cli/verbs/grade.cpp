#include "batch/cli/verbs/grade.hpp"

#include <algorithm>

#include "batch/course/marker.hpp"
#include "batch/course/policy.hpp"
#include "batch/grading/graded_hand_in.hpp"
#include "batch/grading/scores.hpp"
#include "batch/grading/test_set.hpp"
#include "batch/run/in_order.hpp"
#include "batch/system/failure.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

void weigh_tests(std::span<TestCase> tests, std::span<const Weight> weights) {
  std::vector<Weighed> items;
  for (TestCase& test : tests) items.push_back({names_of_file(test.name), &test.weight});
  apply_weights(weights, items, message("weight.test-or-folder", tests.front().name));
  if (std::ranges::count(tests, 0.0, &TestCase::weight) == std::ssize(tests)) throw Failure("weight.all-zero");
}

}  // namespace

ExitStatus run_command(const GradeOptions& options, const Course& course, const Context& context) {
  StartRecord start = context.start(Verb::kGrade);
  start.dry_run = options.dry_run;
  start.weights = parse_weights(options.weights);
  require_policy(course, start);
  TestSet set = load_tests(options.tests, options.skip_invalid, context);
  weigh_tests(set.tests, start.weights);
  const Game game = game_of(set.tests.front().setup);
  ProgramPool pool(options.judge, {options.path, options.tests}, set.tests, context);
  const HuntPlan hunts(game, options.search);
  const GradingJob job{
      set.tests, files_of(set.tests), pool, set.is_public, options.hunt ? &hunts : nullptr, options.stop_after,
      context};

  ProgramRequest programs = pool.request(game);
  for (const TestFile& file : job.test_files) programs.test_files.push_back(file.name);
  const Plan plan = plan_programs(
      {{options.path}, options.submitter, course, context.shard, context.workers.as_function()}, programs);
  // A sandbox that cannot start stops the run before it has printed anything.
  if (!options.dry_run && std::ranges::any_of(plan.hand_ins, [](const HandIn& one) { return !one.programs.empty(); }))
    pool.judge();
  context.progress.total = std::ssize(plan.hand_ins);

  start.game = game;
  start.limits = options.judge.limits;
  start.tests_hash = hash_of(set.tests);
  plan.describe_in(start);
  Marker marker(context.sink, start, game, course);
  for (const TestCase& test : set.tests) {
    if (!options.dry_run)
      marker.write(InputRecord{test.name, to_string(test.setup), to_string(test.answer), test.weight});
  }
  for (const NoteRecord& note : set.skipped) marker.write(note);
  for (const FileUse& use : plan.unowned) marker.write(record_of(use));

  const auto grade = [&](std::span<const HandIn> one) {
    std::array records{options.dry_run ? std::vector<Record>() : grade_hand_in(one.front(), job)};
    ++context.progress.done;
    return records;
  };
  const auto write = [&](const HandIn& hand_in, std::vector<Record>& records) {
    for (FileRecord& file : file_records(hand_in, options.dry_run)) marker.write(std::move(file));
    for (Record& record : records) marker.write(std::move(record));
  };
  // One hand-in can take a thousand times as long as the next, and a result is small.
  for_each_in_order(context.workers, plan.hand_ins, {.backlog_per_thread = 1024}, grade, write);
  return marker.finish(plan.absences);
}

}  // namespace gridrun
