#include "batch/cli/verbs/check.hpp"

#include <algorithm>

#include "batch/course/policy.hpp"
#include "batch/grading/catches.hpp"
#include "batch/grading/class_cases.hpp"
#include "batch/grading/scores.hpp"
#include "batch/grading/test_set.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// Throws Failure for options that do not go together.
StartRecord start_of(const CheckOptions& options, std::span<const TestCase> given, const Context& context) {
  StartRecord start = context.start(Verb::kCheck);
  start.dry_run = options.dry_run;
  start.strict = options.policy.strict;
  start.require_answers = options.policy.require_answers;
  start.coverage = options.policy.coverage;
  start.programs = !options.programs.path.empty();
  start.strength = options.strength || start.programs || options.scoring == Scoring::kFocused;
  start.scoring = options.scoring;
  start.weights = parse_weights(options.weights);
  start.max_cases = options.max_cases;
  start.min_cases = options.min_cases;
  start.max_pieces = options.max_pieces;
  start.max_turns = options.max_turns;
  if (!given.empty()) start.given_hash = hash_of(given);
  if (start.strength) start.game = context.game;
  if (start.programs) start.limits = options.programs.judge.limits;

  if (!start.strength && (start.max_pieces || start.max_turns || !options.out.empty() || !start.weights.empty()))
    throw Failure("usage.needs-strength");
  if (start.strength && start.scoring == Scoring::kValid) throw Failure("usage.valid-strength");
  if (start.programs && start.scoring == Scoring::kFocused) throw Failure("usage.focused-programs");
  if (start.strength && start.shard.count > 1 && !start.game) throw Failure("usage.shard-needs-game");
  if (start.shard.count > 1 && !options.out.empty()) throw Failure("usage.shard-out");
  if (start.max_cases && start.min_cases > start.max_cases) throw Failure("usage.min-above-max");
  return start;
}

/// One submitter cannot hold up a class. Where there is no class, the limit is only that all cases are held in memory.
std::int64_t most_cases_of_one(const Plan& plan, const CheckOptions& options) {
  const auto is_unpacked = [](const File& file) { return file.kind == File::Kind::kInArchive; };
  const bool is_class = plan.class_size > 1 || std::ranges::any_of(plan.listing.files(), is_unpacked);
  return options.submitter.empty() && is_class ? 50'000 : 1'000'000;
}

/// A file that cannot be written must not cost the marks, so it is only noted.
void write_strongest(CheckedClass& checked, const CheckOptions& options, const Context& context) {
  const std::vector<const CheckedCase*> strongest = strongest_cases(checked);
  std::vector<TestCase> tests;
  std::vector<std::string> sources;
  for (const CheckedCase* one : strongest) {
    tests.push_back({test_name(tests.size(), strongest.size()), *one->input, *one->answer});
    sources.push_back(one->name);
  }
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

void mark(CheckedClass& checked, const CheckOptions& options, std::span<const TestCase> given, const Context& context) {
  if (checked.start.strength) {
    WrongPrograms programs = options.programs;
    programs.hidden = options.paths;
    find_catches(checked, given, programs, context);
  }
  context.workers.for_each(checked.submissions.size(),
                           [&](std::size_t i) { suggest_mistakes(checked.submissions[i], context.rules.judge); });
  checked.mark();
  find_baseline(checked, context.workers);
  if (!options.out.empty()) write_strongest(checked, options, context);
}

}  // namespace

ExitStatus run_command(const CheckOptions& options, const Course& course, const Context& context) {
  context.workers.start_in_background();
  if (const std::string& config = options.programs.judge.config; !config.empty())
    const Toolchains must_be_readable(config);
  const std::vector<TestCase> given = read_given(options.given, context);
  CheckedClass checked{start_of(options, given, context)};
  StartRecord with_game = checked.start;
  with_game.game = context.game;
  require_policy(course, with_game);
  CaseSelector selector(setups_of(given), options.max_cases);
  const Plan plan = plan_inputs(
      {options.paths, options.submitter, course, context.shard, context.workers.as_function()}, options.dry_run);
  plan.describe_in(checked.start);
  const ClassToCheck job{.plan = plan,
                         .policy = options.policy,
                         .keep_setups = checked.start.strength || options.feedback,
                         .most_cases = most_cases_of_one(plan, options),
                         .selector = selector};
  const std::int64_t skipped = check_cases(job, checked, context);
  if (!options.dry_run) mark(checked, options, given, context);

  Marker marker(context.sink, checked.start, checked.game(), course);
  marker.skip(skipped);
  std::move(checked).write_to(marker);
  return marker.finish(plan.absences);
}

}  // namespace gridrun
