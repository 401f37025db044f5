#include "batch/commands/hunt.hpp"

#include "batch/judge/hunter.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"

namespace gridrun {

ExitStatus run_command(const HuntOptions& options, const Context& context) {
  const AnyGame game = context.game.value();
  const Toolchains toolchains(options.judge.config);
  const Listing listing({options.program}, [&](std::string_view name) { return is_code_name(name, toolchains); });
  const std::vector<Submitter> author = find_submitters(listing, {.only_submitter = "author"});
  const std::vector<Attempt> attempts =
      author.empty() ? std::vector<Attempt>() : find_attempts(author.front(), toolchains, game);
  if (attempts.empty())
    throw Failure(options.program + ": no program; expected C, C++, Java or Python, or a language of --config");

  const Attempt& attempt = attempts.back();
  const auto judge = open_judge(options.judge, {options.program}, context);
  Program program(attempt, *judge);
  if (program.verdict() == Verdict::kJe) throw Failure(program.notes().front());

  StartRecord start = context.start("hunt");
  start.game = name_of(game);
  start.limits = options.judge.limits;
  Recorder recorder(context.sink, start);
  SearchRecord search{.file = attempt.file, .verdict = program.verdict(), .message = program.message()};
  if (program.verdict() == Verdict::kAc) {
    Hunter hunter(attempt, program, *judge, game, options.search, context);
    if (const std::optional<Failing> failed = hunter.search()) {
      const CounterexampleRecord found = hunter.explain(*failed);
      search.verdict = found.verdict;
      recorder.write(found);
      if (!options.out.empty() &&
          !write_file(options.out, found.input, options.force ? Existing::kReplace : Existing::kKeep)) {
        recorder.write(NoteRecord{.name = options.out, .message = describe_kept(options.out), .failure = true});
      }
    }
    search.tried = hunter.tried();
  }
  recorder.write(search);
  return recorder.finish();
}

}  // namespace gridrun
