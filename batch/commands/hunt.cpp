#include "batch/commands/hunt.hpp"

#include "batch/judge/class_programs.hpp"
#include "batch/judge/program_choice.hpp"
#include "batch/judge/test_set.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "core/text/encoding.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {

ExitStatus run_command(const HuntOptions& options, const Context& context) {
  const Game game = context.game.value();
  const ClassPrograms programs(options.program, /*only_submitter=*/"author", options.judge.config);
  const FoundPrograms sources = programs.programs_of(programs.submitters().front(), game);
  if (sources.attempts.empty()) throw Failure(at_path(options.program, message("usage.no-program")));

  const auto judge = open_judge(options.judge, {options.program}, context);
  const std::vector<TestCase> trial =
      needs_trial(sources) ? load_tests("", false, context).tests : std::vector<TestCase>();
  const Attempt& attempt = *choose_programs(sources, trial, judge.get(), context.workers).programs.back().attempt;
  Program program(attempt, *judge);
  if (program.verdict() == Verdict::kJe) throw Failure(program.notes().front());

  StartRecord start = context.start(Verb::kHunt);
  start.game = game;
  start.limits = options.judge.limits;
  Recorder recorder(context.sink, start);
  SearchRecord search{.file = attempt.file, .verdict = program.verdict(), .message = program.compiler_output()};
  if (program.verdict() == Verdict::kAc) {
    const HuntPlan plan(game, options.search);
    Hunter hunter(attempt, program, *judge, plan, context);
    if (const std::optional<Trial> failed = hunter.search()) {
      const CounterexampleRecord found = hunter.explain(*failed);
      search.verdict = found.verdict;
      recorder.write(found);
      if (!options.out.empty() &&
          !write_file(options.out, to_string(*found.input), options.force ? Existing::kReplace : Existing::kKeep)) {
        recorder.write(
            NoteRecord{.name = display_name(options.out), .message = describe_kept(options.out), .failure = true});
      }
    }
    search.tried = hunter.tried();
  }
  recorder.write(search);
  return recorder.finish();
}

}  // namespace gridrun
