#include "batch/commands/grade.hpp"

#include <algorithm>
#include <array>

#include "batch/intake/case_files.hpp"
#include "batch/intake/case_names.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/problem_names.hpp"
#include "batch/judge/graded_attempt.hpp"
#include "batch/runner/in_order.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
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

std::vector<Submitter> submitters_in(const Listing& listing, const GradeOptions& options,
                                     const Toolchains& toolchains) {
  const auto is_source = [&](const File& file) { return toolchains.for_file(file.name) != nullptr; };
  const auto is_output = [](const File& file) { return role_of(file.below) == Role::kAnswer; };
  const auto is_work = [&](const File& file) { return is_source(file) || is_output(file) || file.broken(); };
  const std::string only_submitter = options.submitter.empty() && is_one_repository(listing)
                                         ? listing.roots().front().title
                                         : display_name(options.submitter);
  std::vector<Submitter> submitters = find_submitters(listing, {only_submitter, is_work, is_source});
  std::erase_if(submitters, [&](const Submitter& submitter) {
    return submitter.loose &&
           std::ranges::none_of(submitter.files, [&](const SubmittedFile& one) { return is_work(*one.file); });
  });
  if (submitters.empty()) {
    throw Failure(at_path(options.path, message("usage.no-submissions")));
  }
  return submitters;
}

}  // namespace

ExitStatus run_command(const GradeOptions& options, const Context& context) {
  const Toolchains toolchains(options.judge.config);
  const Listing listing({options.path},
                        [&](std::string_view name) { return is_code_name(name, toolchains) || is_case_name(name); });
  const std::vector<Submitter> submitters = submitters_in(listing, options, toolchains);
  const TestSet set = load_tests(options.tests, context);

  std::vector<Entry> entries;
  for (std::size_t i = 0; i < submitters.size(); ++i) {
    if (!context.shard.takes(i)) continue;
    std::vector<Attempt> attempts = find_attempts(submitters[i], toolchains, set.game);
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
  start.game = set.game;
  start.limits = options.judge.limits;
  start.tests_hash = set.hash();
  Recorder recorder(context.sink, start);
  for (const TestCase& test : set.tests)
    recorder.write(InputRecord{test.name, to_string(test.setup), to_string(test.answer)});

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
          Hunter(*entry.attempt, program, *judge, set.game, options.search, context).explain(*graded.first_failure);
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
