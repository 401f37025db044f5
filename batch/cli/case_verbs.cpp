// The verbs that are about cases alone: run, solve, gen, hunt, replay, mistakes and bench.

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "batch/cli/verbs.hpp"
#include "batch/course/plan.hpp"
#include "batch/grading/program_pool.hpp"
#include "batch/grading/test_set.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "batch/system/write_file.hpp"
#include "core/cases/case_names.hpp"
#include "core/cases/case_reader.hpp"
#include "core/games/case_text.hpp"
#include "core/testgen/mistake_search.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// A larger suite is made, sorted and written this many cases at a time. Its scale rises from block to block.
constexpr int kBlockSize = 1000;

std::vector<Goal> goals_named(const GenOptions& options, Game game, Judge judge) {
  std::vector<Goal> goals;
  for (const std::string& name : options.situations) {
    goals.push_back({.situation = find_name<int>(situation_names(game), name)});
    if (goals.back().situation) continue;
    throw Failure("usage.no-such-situation", gridrun::quoted(name),
                  fmt::to_string(fmt::join(situation_names(game), ", ")));
  }
  const std::vector<int> least = options.mistakes.empty() ? std::vector<int>() : least_sizes_within(game, {}, judge);
  for (const std::string& name : options.mistakes) {
    goals.push_back({.mistake = require_mistake(game, name)});
    if (least[*goals.back().mistake] == 0) throw Failure("usage.no-mistake-here", name, name_of(judge));
  }
  return goals;
}

std::string purpose_of(Goal goal, Game game) {
  if (goal.mistake) return std::string(mistake_names(game)[*goal.mistake]);
  return goal.situation ? std::string(situation_names(game)[*goal.situation]) : "random";
}

/// Refuses a file of other content before the search, and not after it. One that holds a case that the program fails
/// may be from the same hunt, and so may not need to be replaced.
void require_free(const std::string& path, Game game, Program& program, const Context& context) {
  if (!holds_other_content(path, "")) return;
  ReadBuffer buffer;
  const std::optional<AnySetup> held = parse_exact(buffer.read_file(AT_FDCWD, path.c_str(), true).bytes);
  if (!held || game_of(*held) != game || program.try_on(*held, answer_to(*held, context.rules)).verdict == Verdict::kAc)
    throw Failure(describe_kept(path));
}

/// The case, or what is wrong with it.
std::variant<AnySetup, Diagnostic> read_case(const ReplayOptions& options, const Context& context) {
  if (type_of(options.path) == FileType::kArchive) throw Failure(at_path(options.path, message("usage.replay-zip")));
  const std::string bytes = read_required_file(options.path);
  const FileText text(bytes);
  if (text.error()) return *text.error();
  CaseReader reader(text.bytes(), context.game);
  Case read;
  for (int number = 1; number <= std::max(options.case_number, 1); ++number) {
    if (reader.next(read)) continue;
    if (reader.error()) return *reader.error();
    throw Failure(at_path(options.path, message("usage.no-such-case", number - 1, options.case_number)));
  }
  if (Case another; options.case_number == 0 && (reader.next(another) || reader.error())) {
    throw Failure(at_path(options.path, message("usage.which-case")));
  }
  return read.setup;
}

}  // namespace

ExitStatus run_verb(const RunOptions& options, const VerbContext& context) {
  return context.report.finish_rows(context.open_problem(Verb::kRun)->answer(options));
}

ExitStatus run_verb(const GenOptions& options, const VerbContext& context) {
  const Game game = context.game.value();
  const SuitePlan plan(game, options.seed, options.count, goals_named(options, game, context.rules.judge),
                       context.rules.judge);
  SuiteWriter writer(options.out, options.force, plan.count());
  context.progress.total = plan.count();

  context.report.begin(context.start(Verb::kGen));
  for (int first = 0; first < plan.count(); first += kBlockSize) {
    const std::vector<TestCase> cases =
        generate_suite(plan, first, std::min(first + kBlockSize, plan.count()), context);
    std::vector<std::string> purposes(cases.size());
    std::ranges::transform(cases, purposes.begin(), [&](const TestCase& one) { return purpose_of(one.goal, game); });
    writer.write(tests_of(cases, context.rules.judge), purposes, context.workers);
    for (const TestCase& one : cases) {
      context.report.write(CaseRecord{.name = one.name, .file = one.name, .game = game, .answer = one.answer});
    }
    context.progress.done += std::ssize(cases);
  }
  return context.report.finish_rows(0);
}

ExitStatus run_verb(const HuntOptions& options, const VerbContext& context) {
  // The search is too long to find this out afterwards.
  if (context.report.options().format == OutputFormat::kCsv) throw Failure("usage.no-csv", name_of(Verb::kHunt));
  const Game game = context.game.value();
  const TestSet suite = context.open_problem(Verb::kHunt)->tests("", /*skip_invalid=*/false);
  ProgramPool pool(context.judge, context.judge.limits(), {options.program}, suite.tests, context);
  const Plan author = plan_programs({{options.program}, "author", Course(), {}, context.workers.as_function()},
                                    pool.request(ProblemNames::of(game)));
  if (author.hand_ins.front().programs.empty()) throw Failure(at_path(options.program, message("usage.no-program")));
  const Attempt& attempt = *author.hand_ins.front().programs.back();
  const std::unique_ptr<Program> built = pool.take(attempt);
  Program& program = *built;
  if (program.verdict() == Verdict::kJe) throw Failure(program.notes().front());
  if (program.verdict() == Verdict::kAc && !options.out.empty() && !options.force)
    require_free(options.out, game, program, context);

  Results results{context.start(Verb::kHunt)};
  results.start.game = game;
  results.start.limits = context.judge.limits();
  SearchRecord search{.file = attempt.file, .verdict = program.verdict(), .message = program.compiler_output()};
  if (program.verdict() == Verdict::kAc) {
    const HuntPlan plan(game, options.search);
    Hunter hunter(attempt, program, pool.judge(), plan, context);
    if (const std::optional<Trial> failed = hunter.search()) {
      const CounterexampleRecord& found = results.counterexample.emplace(hunter.explain({*failed}));
      search.verdict = found.verdict;

      if (!options.out.empty() &&
          !write_file(options.out, to_string(*found.input), options.force ? Existing::kReplace : Existing::kKeep)) {
        results.notes.push_back(
            {.name = display_name(options.out), .message = describe_kept(options.out), .failure = true});
      }
    }
    search.tried = hunter.tried();
  }
  results.search = search;
  return context.report.show(results);
}

ExitStatus run_verb(const ReplayOptions& options, const VerbContext& context) {
  const std::variant<AnySetup, Diagnostic> read = read_case(options, context);
  const std::string name = display_name(options.path);
  Results results{context.start(Verb::kReplay)};
  if (const auto* diagnostic = std::get_if<Diagnostic>(&read)) {
    results.rows.emplace_back(CaseRecord{.name = name, .file = name, .path = name, .error = *diagnostic});
    return context.report.show(results);
  }

  const auto& setup = std::get<AnySetup>(read);
  if (!context.rules.mistake.empty()) require_mistake(game_of(setup), context.rules.mistake);
  std::vector<Frame> frames;
  replay(setup, context.rules.mistake, [&](const Frame& frame) { frames.push_back(frame); });
  if (options.turn >= std::ssize(frames)) {
    throw Failure("usage.no-such-turn", *options.turn, frames.back().turn);
  }
  std::optional<DifferenceRecord>& difference = results.difference;
  if (!options.against.empty()) {
    const std::string bytes = read_required_file(options.against);
    const TraceComparison compared = compare_trace(FileText(bytes).bytes(), frames);
    if (!compared.fault.empty()) throw Failure(at_path(options.against, compared.fault));
    difference = compared.difference;
  }

  results.start.game = game_of(setup);
  results.start.board_size = extent_of(setup).side;

  const int last_shown = difference ? std::min(difference->turn, frames.back().turn) : -1;
  for (Frame& frame : frames) {
    const bool before_difference = frame.turn == last_shown || frame.turn + 1 == last_shown;
    if (options.against.empty() ? frame.turn == options.turn.value_or(frame.turn) : before_difference)
      results.turns.push_back(std::move(frame));
  }
  results.rows.emplace_back(CaseRecord{.name = name,
                                       .file = name,
                                       .game = results.start.game,
                                       .answer = answer_to(setup, context.rules, context.engine)});
  return context.report.show(results);
}

ExitStatus run_verb(const MistakesOptions& /*options*/, const VerbContext& context) {
  Results results{.start = context.start(Verb::kMistakes), .mistakes = catalogue_records(context.game.value())};
  results.start.game = context.game;
  return context.report.show(results);
}

void run_benchmarks(std::vector<std::string> arguments) {
  std::error_code unknown;
  const std::string program =
      std::filesystem::read_symlink("/proc/self/exe", unknown).replace_filename("gridrun-bench");
  if (arguments.empty()) arguments.emplace_back("--compare");
  arguments.insert(arguments.begin(), program);
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  execv(program.c_str(), words.data());
  throw Failure("usage.no-bench", display_name(program), describe_errno());
}

}  // namespace gridrun
