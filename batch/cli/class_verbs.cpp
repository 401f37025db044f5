// The verbs that are about a class: check, grade, report and handout.

#include <algorithm>
#include <filesystem>

#include "batch/cli/verbs.hpp"
#include "batch/course/marker.hpp"
#include "batch/course/owners.hpp"
#include "batch/course/upload.hpp"
#include "batch/grading/class_cases.hpp"
#include "batch/grading/copies.hpp"
#include "batch/grading/graded_hand_in.hpp"
#include "batch/grading/scores.hpp"
#include "batch/grading/test_set.hpp"
#include "batch/report/pages.hpp"
#include "batch/results/merge.hpp"
#include "batch/run/files/read_file.hpp"
#include "batch/run/in_order.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

bool is_for_upload(const Results& results, const VerbContext& context) {
  return !context.course.options.upload.empty() && !results.start.dry_run && results.start.shard.count <= 1;
}

/// Writes the folder of --upload, if these results are for it.
void upload(const Results& results, const VerbContext& context) {
  if (!is_for_upload(results, context)) return;
  const ReportOptions& options = context.report.options();
  const Messages messages = options.messages();
  const FeedbackPage page_of = [&](const Submitter& one) {
    return feedback_page(results, one, options.reveal, messages);
  };
  for (const Message& line : write_upload(context.course, results, messages, page_of)) context.report.say(line);
}

ExitStatus mark_and_show(Results& results, Absences absences, const VerbContext& context) {
  const Marker marker(results.start, game_of_class(results), context.course);
  for (Submitter& one : results.submitters) one.mark = marker.mark_of(one);
  marker.add_absences(results, std::move(absences));
  if (results.baseline) results.baseline->median = median_of(class_scores(results));
  if (is_for_upload(results, context)) note_cells(context.course, results);
  if (results.start.verb == Verb::kCheck)
    sort_naturally(results.files, [](const FileRecord& file) -> std::string_view { return file.path; });
  const ExitStatus status = context.report.show(results);
  upload(results, context);
  return status;
}

/// Reads the inputs of --given, and has `start` stand for them.
std::vector<CheckedCase> read_given_into(StartRecord& start, const CheckOptions& options, Problem& problem,
                                         const Context& context) {
  std::vector<CheckedCase> given = read_given(options.given, problem, context);
  std::vector<Test> tests;
  tests.reserve(given.size());
  for (const CheckedCase& one : given) tests.push_back(problem.test_of(one));
  if (!given.empty()) start.given_hash = hash_of(tests);
  return given;
}

/// Throws Failure for options that do not go together.
StartRecord start_of(const CheckOptions& options, const VerbContext& context) {
  context.require_game_for("--coverage", options.policy.coverage);
  context.require_game_for("--scoring focused", options.scoring == Scoring::kFocused);
  context.require_game_for("--max-pieces", options.max_pieces.has_value());
  context.require_game_for("--max-turns", options.max_turns.has_value());
  if (options.max_cases && options.min_cases > options.max_cases) throw Failure("usage.min-above-max");
  StartRecord start = context.start(Verb::kCheck);
  start.title = display_name(context.course.options.title);
  start.strict = options.policy.strict;
  start.require_answers = options.policy.require_answers;
  start.scoring = options.scoring;
  start.max_cases = options.max_cases;
  start.min_cases = options.min_cases;
  start.max_pieces = options.max_pieces;
  start.max_turns = options.max_turns;
  start.problem = display_name(context.package);  // until its name is known
  start.dry_run = options.dry_run;
  start.coverage = options.policy.coverage;
  start.programs = !options.programs.empty();
  start.strength = options.strength || start.programs || options.scoring == Scoring::kFocused;
  start.weights = parse_weights(options.weights);

  if (!start.strength && (start.max_pieces || start.max_turns || !options.out.empty() || !start.weights.empty()))
    throw Failure("usage.needs-strength");
  if (start.strength && start.scoring == Scoring::kValid) throw Failure("usage.valid-strength");
  if (start.programs && start.scoring == Scoring::kFocused) throw Failure("usage.focused-programs");
  if (start.strength && start.shard.count > 1 && !context.game && context.package.empty())
    throw Failure("usage.shard-needs-game");
  if (start.shard.count > 1 && !options.out.empty()) throw Failure("usage.shard-out");

  return start;
}

/// One submitter cannot hold up a class. Where there is no class, the limit is only that all cases are held in memory.
std::int64_t most_cases_of_one(const Plan& plan, const CheckOptions& options) {
  const auto is_unpacked = [](const File& file) { return file.kind == File::Kind::kInArchive; };
  const bool is_class = plan.class_size > 1 || std::ranges::any_of(plan.listing.files(), is_unpacked);
  return options.submitter.empty() && is_class ? 50'000 : 1'000'000;
}

/// A file that cannot be written must not cost the marks, so it is only noted.
void write_strongest(Results& checked, const CheckOptions& options, Problem& problem, const Context& context) {
  std::vector<Test> tests = strongest_cases(checked, problem);
  std::vector<std::string> sources;
  sources.reserve(tests.size());
  for (std::size_t i = 0; i < tests.size(); ++i)
    sources.push_back(std::exchange(tests[i].name, test_name(i, tests.size())));
  NoteRecord note{.name = display_name(options.out)};
  try {
    SuiteWriter(options.out, options.force, tests.size()).write(tests, sources, context.workers);
    note.message = at_path(options.out, message("strength.written", tests.size()));
  } catch (const Failure& failure) {
    note.message = failure.cause();
    note.failure = true;
  }
  checked.notes.push_back(note);
}

void score(Results& checked, const CheckOptions& options, std::span<const CheckedCase> given, Problem& problem,
           const VerbContext& context) {
  if (checked.start.strength) {
    WrongPrograms programs{options.programs, context.judge, options.paths};
    programs.hidden.push_back(context.package);
    find_catches(checked, given, programs, problem, context);
  }
  context.workers.for_each(checked.submitters.size(),
                           [&](std::size_t i) { suggest_mistakes(checked.submitters[i], context.rules.judge); });
  score_class(checked, context.workers);
  if (!options.out.empty()) write_strongest(checked, options, problem, context);
}

void weigh_tests(std::span<Test> tests, std::span<const Weight> weights) {
  std::vector<Weighed> items;
  for (Test& test : tests) items.push_back({names_of_file(test.name), &test.weight});
  apply_weights(weights, items, message("weight.test-or-folder", tests.front().name));
  if (std::ranges::count(tests, 0.0, &Test::weight) == std::ssize(tests)) throw Failure("weight.all-zero");
}

/// Of files, and of the `*.jsonl` in folders.
std::deque<SavedRun> read_saved_runs(const std::vector<std::string>& paths) {
  constexpr std::size_t kMostBytes = std::size_t{16} << 30;  // results may be far larger than any input
  const auto is_results_name = [](std::string_view name) { return equals_ignoring_case(extension_of(name), ".jsonl"); };
  const Listing listing(paths, {.wanted = is_results_name});
  std::deque<SavedRun> runs;
  ReadBuffer buffer(kMostBytes);
  for (const File& file : listing.files()) {
    if (file.only_listed() || (!file.named() && !file.broken() && !is_results_name(file.name))) continue;
    const Content content = read_whole(file, buffer);
    if (!content.fault.empty()) throw Failure(at_path(file.path, content.fault));
    read_jsonl(file.display_path(), content.bytes, runs);
  }
  return runs;
}

/// From beside the program in a build, or from its data once it is installed.
std::string read_module(bool is_practice) {
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const char* place : {".", GRIDRUN_DATA_FROM_PROGRAM}) {
    if (const auto path = folder / place / (is_practice ? "gridrun-practice.wasm" : "gridrun.wasm");
        std::filesystem::exists(path))
      return read_required_file(path);
  }
  throw Failure("handout.no-module");
}

}  // namespace

ExitStatus run_verb(const CheckOptions& options, const VerbContext& context) {
  context.workers.start_in_background();
  if (!context.judge.config.empty()) const Toolchains must_be_readable(context.judge.config);
  Results checked{start_of(options, context)};
  StartRecord with_game = checked.start;
  with_game.game = context.game;
  require_policy(context.course, with_game);
  const std::unique_ptr<Problem> problem = context.open_problem(Verb::kCheck);
  problem->describe_in(checked);
  if (checked.start.programs) checked.start.limits = problem->limits();
  const std::vector<CheckedCase> given = read_given_into(checked.start, options, *problem, context);
  CaseSelector selector({}, options.max_cases);
  for (const CheckedCase& one : given) selector.add_given(one);

  const Plan plan = plan_inputs({.paths = options.paths,
                                 .only_submitter = options.submitter,
                                 .course = context.course,
                                 .shard = context.shard,
                                 .for_each = context.workers.as_function(),
                                 .reexamine = problem->reexamine()},
                                options.dry_run);
  plan.describe_in(checked.start);
  const ClassToCheck job{.plan = plan,
                         .problem = *problem,
                         .policy = options.policy,
                         .keeps_inputs = checked.start.strength || options.feedback,
                         .most_cases = most_cases_of_one(plan, options),
                         .selector = selector};
  check_cases(job, checked, context);
  if (!options.dry_run) score(checked, options, given, *problem, context);
  return mark_and_show(checked, plan.absences, context);
}

ExitStatus run_verb(const GradeOptions& options, const VerbContext& context) {
  context.require_game_for("--hunt", options.hunt);
  Results results{context.start(Verb::kGrade)};
  StartRecord& start = results.start;
  start.dry_run = options.dry_run;
  start.weights = parse_weights(options.weights);
  start.all_or_nothing = options.all_or_nothing;
  start.title = display_name(context.course.options.title);
  require_policy(context.course, start);
  const std::unique_ptr<Problem> problem = context.open_problem(Verb::kGrade, options.skip_invalid);
  TestSet set = problem->tests(options.tests, options.skip_invalid);
  weigh_tests(set.tests, start.weights);
  problem->describe_in(results);
  start.limits = problem->limits();
  start.tests_hash = hash_of(set.tests);

  ProgramPool pool(context.judge, *start.limits, {options.path, options.tests, context.package}, set.tests, context);
  std::optional<HuntPlan> hunts;
  if (options.hunt) hunts.emplace(*start.game, options.search);
  const GradingJob job{.problem = *problem,
                       .set = set,
                       .test_files = files_of(set.tests),
                       .pool = pool,
                       .all_or_nothing = options.all_or_nothing,
                       .hunt = hunts ? &*hunts : nullptr,
                       .stop_after = options.stop_after,
                       .context = context};
  ProgramRequest programs = pool.request(problem->names());
  for (const TestFile& file : job.test_files) programs.test_files.push_back(file.name);
  const Plan plan = plan_programs(
      {{options.path}, options.submitter, context.course, context.shard, context.workers.as_function()}, programs);
  // A sandbox that cannot start stops the run before it has printed anything.
  if (!options.dry_run && std::ranges::any_of(plan.hand_ins, [](const HandIn& one) { return !one.programs.empty(); }))
    pool.judge();
  context.progress.total = std::ssize(plan.hand_ins);

  plan.describe_in(start);
  results.notes.insert(results.notes.end(), set.skipped.begin(), set.skipped.end());
  for (const Test& test : set.tests) {
    if (!options.dry_run)
      results.tests.push_back({test.name, excerpt(test.input(), kLongestKeptText),
                               excerpt(trimmed(test.answer()), kLongestKeptText), test.weight});
  }
  for (const FileUse& use : plan.unowned) results.files.push_back(record_of(use));
  context.report.show_head(results);

  const Marker marker(start, start.game, context.course);
  const auto grade = [&](std::span<const HandIn> one) {
    Submitter graded = options.dry_run ? one.front().as_submitter() : grade_hand_in(one.front(), job);
    graded.mark = marker.mark_of(graded);
    ++context.progress.done;
    return graded;
  };
  const auto show = [&](std::span<const HandIn> /*one*/, Submitter& graded) {
    context.report.show_submitter(results, results.submitters.emplace_back(std::move(graded)));
  };
  // One hand-in can take a thousand times as long as the next, and a result is small.
  for_each_task_in_order(context.workers, plan.hand_ins, {.backlog_per_thread = 1024}, grade, show);
  results.copies = find_copied_programs(results.submitters);
  marker.add_absences(results, plan.absences);
  if (is_for_upload(results, context)) note_cells(context.course, results);
  const ExitStatus status = context.report.finish(results);
  upload(results, context);
  return status;
}

ExitStatus run_verb(const ReportCommandOptions& options, const VerbContext& context) {
  const Course& course = context.course;
  auto [results, absences, is_complete] = merge(read_saved_runs(options.paths));
  StartRecord& start = results.start;
  if (!results.has_marks() && (course.roster || course.full_points || !course.options.decisions.empty()))
    throw Failure("roster.needs-marks");
  require_policy(course, start, /*is_saved=*/true);
  if (!course.options.title.empty()) start.title = display_name(course.options.title);
  if (!start.dry_run) {
    std::vector<Identity*> hand_ins;
    hand_ins.reserve(results.submitters.size());
    for (Submitter& one : results.submitters) hand_ins.push_back(&one.who);
    absences = assign_owners(hand_ins, course,
                             is_complete && start.whole_class == true ? Scope::kWholeClass : Scope::kPart, absences);
    if (start.verb == Verb::kCheck) score_class(results, context.workers);
    if (start.verb == Verb::kGrade) results.copies = find_copied_programs(results.submitters);
  }
  return mark_and_show(results, std::move(absences), context);
}

ExitStatus run_verb(const HandoutOptions& options, const VerbContext& context) {
  const ReportOptions& report = context.report.options();
  context.require_game_for("handout");
  if (!context.game || report.html.empty()) throw Failure("handout.needs-game-and-out");
  // It goes through the steps of `check` with no submitter, and so refuses what that would.
  Results empty_class{start_of(options.check, context)};
  StartRecord& start = empty_class.start;
  start.game = context.game;
  if (options.is_for_upload) require_scoring(start);
  const std::unique_ptr<Problem> problem = context.open_problem(Verb::kCheck);
  const std::vector<CheckedCase> given = read_given_into(start, options.check, *problem, context);
  if (!start.programs) score(empty_class, options.check, given, *problem, context);

  std::vector<InputRecord> inputs;
  for (const CheckedCase& one : given) {
    if (one.game == context.game) inputs.push_back({.name = one.name, .input = to_string(*one.input)});
  }
  write_report(report.html,
               handout_page(start, inputs, options.practice, read_module(options.practice), report.messages()));
  return ExitStatus::kSuccess;
}

}  // namespace gridrun
