#include "batch/commands/check.hpp"

#include <algorithm>
#include <iterator>

#include "batch/commands/suite_writer.hpp"
#include "batch/intake/neighbours.hpp"
#include "batch/intake/no_inputs.hpp"
#include "batch/judge/test_set.hpp"
#include "batch/marking/selection.hpp"
#include "batch/marking/wrong_claims.hpp"
#include "batch/runner/in_order.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// Throws Failure for options that do not go together.
StartRecord start_of(const CheckOptions& options, std::span<const TestCase> given, const Context& context) {
  StartRecord start = context.start(Verb::kCheck);
  start.strict = options.policy.strict;
  start.require_answers = options.policy.require_answers;
  start.coverage = options.policy.coverage;
  start.programs = !options.programs.path.empty();
  start.strength = options.strength || start.programs;
  start.max_cases = options.max_cases;
  start.min_cases = options.min_cases;
  start.max_pieces = options.max_pieces;
  start.max_turns = options.max_turns;
  if (!given.empty()) start.given_hash = hash_of(given);
  if (start.strength) start.game = context.game;
  if (start.programs) start.limits = options.programs.judge.limits;

  if (!start.strength && (start.max_pieces || start.max_turns || !options.out.empty()))
    throw Failure("usage.needs-strength");
  if (start.strength && start.shard.count > 1 && !start.game) throw Failure("usage.shard-needs-game");
  if (start.shard.count > 1 && !options.out.empty()) throw Failure("usage.shard-out");
  if (start.max_cases && start.min_cases > start.max_cases) throw Failure("usage.min-above-max");
  return start;
}

NoteRecord note_on(const File& file, const char* key) {
  return {.name = std::string(file.name), .path = file.display_path(), .message = message(key)};
}

/// Gives each of the shard's submitters their cases, with a verdict for each. Returns how many files were skipped.
std::int64_t check_cases(CheckedClass& checked, const CheckOptions& options, std::span<const TestCase> given,
                         const Context& context) {
  const Listing listing(with_neighbouring_answers(options.paths), is_case_name);
  const std::vector<Submitter> submitters =
      find_submitters(listing, attribution_of_cases(display_name(options.submitter)));

  std::vector<CaseFile> inputs;
  std::vector<std::size_t> submission_of;
  std::size_t all_inputs = 0;
  std::int64_t skipped = 0;
  for (std::size_t i = 0; i < submitters.size(); ++i) {
    const Submitter& submitter = submitters[i];
    CaseFiles files = pair_case_files(submitter);
    all_inputs += files.inputs.size();
    if (!context.shard.takes(i)) continue;
    CheckedSubmission& submission = checked.submissions.emplace_back();
    submission.who = {submitter.name, submitter.id, submitter.late};
    submission.has_row = !submitter.loose || !files.unpaired_answers.empty();
    for (const File* file : files.unpaired_answers)
      submission.notes.push_back(note_on(*file, "file.answer-without-input"));
    for (const File* file : files.superseded) submission.notes.push_back(note_on(*file, "file.superseded"));
    skipped += files.others;
    std::ranges::move(files.inputs, std::back_inserter(inputs));
    submission_of.resize(inputs.size(), checked.submissions.size() - 1);
  }
  context.progress.total = std::ssize(inputs);

  // Without any of these options every case counts, even one that is handed in twice.
  const bool selects = checked.start.strength || !given.empty() || options.max_cases || options.min_cases;
  CaseSelector selector(given, options.max_cases);
  std::size_t prose_files = 0;
  const auto check = [&](std::span<const CaseFile> some) {
    return check_files(some, options.policy, context, /*keep_setups=*/checked.start.strength || options.feedback);
  };
  const auto keep = [&](const CaseFile& files, const CheckedFile& file) {
    CheckedSubmission& submission = checked.submissions[submission_of[&files - inputs.data()]];
    for (std::size_t index = 0; index < file.answered().record_count(); ++index) {
      CaseRecord& one = submission.cases.emplace_back();
      one.submitter = submission.who.submitter;
      file.fill(one, index);
      if (selects) selector.select(one);
      if (one.excluded && one.verdict != Verdict::kWa) one.input.reset();
      submission.has_row = true;
    }
    if (file.answered().prose) {
      ++prose_files;
      submission.notes.push_back(prose_note(*files.input));
    }
    ++context.progress.done;
  };
  for_each_in_order(context.workers, inputs, {kInputsPerTask}, check, keep);
  if (prose_files == all_inputs) fail_for_lack_of_inputs(options.paths);

  for (CheckedSubmission& submission : checked.submissions) {
    for (NoteRecord& note : submission.notes) note.submitter = submission.who.submitter;
    skipped += std::ssize(submission.notes);
  }
  return skipped;
}

/// A file that cannot be written must not cost the marks, so it is only noted.
void write_strongest(CheckedClass& checked, const CheckOptions& options, const Context& context) {
  const std::vector<const CaseRecord*> strongest = strongest_cases(checked);
  std::vector<TestCase> tests;
  std::vector<std::string> sources;
  for (const CaseRecord* one : strongest) {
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

}  // namespace

ExitStatus run_command(const CheckOptions& options, const Context& context) {
  context.workers.start_in_background();
  std::vector<TestCase> given;
  for (const std::string& path : options.given) {
    std::ranges::move(read_tests(path, /*skip_invalid=*/false, context).tests, std::back_inserter(given));
  }
  CheckedClass checked{start_of(options, given, context)};
  const std::int64_t skipped = check_cases(checked, options, given, context);

  if (checked.start.strength) {
    WrongPrograms programs = options.programs;
    programs.hidden = options.paths;
    find_catches(checked, given, programs, context);
  }
  context.workers.for_each(checked.submissions.size(),
                           [&](std::size_t i) { suggest_mistakes(checked.submissions[i], context.rules.judge); });
  checked.mark();
  if (!options.out.empty()) write_strongest(checked, options, context);

  Recorder recorder(context.sink, checked.start);
  recorder.skip(skipped);
  std::move(checked).write_to(recorder);
  return recorder.finish();
}

}  // namespace gridrun
