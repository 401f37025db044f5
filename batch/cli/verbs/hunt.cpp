#include "batch/cli/verbs/hunt.hpp"

#include <fcntl.h>

#include "batch/course/plan.hpp"
#include "batch/grading/program_pool.hpp"
#include "batch/grading/test_set.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "batch/system/write_file.hpp"
#include "core/cases/case_reader.hpp"
#include "core/games/games.hpp"
#include "core/text/encoding.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// Refuses a file of other content before the search, and not after it. One that holds a case that the program fails
/// may be from the same hunt, and so may not need to be replaced.
void require_free(const std::string& path, Game game, Program& program, const Context& context) {
  if (!holds_other_content(path, "")) return;
  ReadBuffer buffer;
  const std::optional<AnySetup> held = parse_exact(buffer.read_file(AT_FDCWD, path.c_str(), true).bytes);
  if (!held || game_of(*held) != game || program.try_on(*held, answer_to(*held, context.rules)).verdict == Verdict::kAc)
    throw Failure(describe_kept(path));
}

}  // namespace

ExitStatus run_command(const HuntOptions& options, const Context& context) {
  const Game game = context.game.value();
  const TestSet suite = load_tests("", false, context);
  ProgramPool pool(options.judge, {options.program}, suite.tests, context);
  const Plan author =
      plan_programs({{options.program}, "author", Course(), {}, context.workers.as_function()}, pool.request(game));
  if (author.hand_ins.front().programs.empty()) throw Failure(at_path(options.program, message("usage.no-program")));
  const Attempt& attempt = *author.hand_ins.front().programs.back();
  const std::unique_ptr<Program> built = pool.take(attempt);
  Program& program = *built;
  if (program.verdict() == Verdict::kJe) throw Failure(program.notes().front());
  if (program.verdict() == Verdict::kAc && !options.out.empty() && !options.force)
    require_free(options.out, game, program, context);

  StartRecord start = context.start(Verb::kHunt);
  start.game = game;
  start.limits = options.judge.limits;
  Recorder recorder(context.sink, start);
  SearchRecord search{.file = attempt.file, .verdict = program.verdict(), .message = program.compiler_output()};
  if (program.verdict() == Verdict::kAc) {
    const HuntPlan plan(game, options.search);
    Hunter hunter(attempt, program, pool.judge(), plan, context);
    if (const std::optional<Trial> failed = hunter.search()) {
      const CounterexampleRecord found = hunter.explain({*failed});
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
