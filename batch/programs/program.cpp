#include "batch/programs/program.hpp"

#include <sys/stat.h>

#include "batch/programs/build.hpp"
#include "batch/programs/verdict.hpp"
#include "batch/system/failure.hpp"
#include "core/games/games.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

constexpr std::int64_t kRunScratchBytes = 32 * kMebibyte;

/// A program may run this far past its limit, so that one that nearly made it can be told from one that never would.
constexpr double kOverrun = 1.4;

}  // namespace

Program::Program(const Attempt& attempt, const JudgeContext& judge)
    : attempt_(attempt), judge_(judge), options_(judge.sandbox) {
  options_.mounts = attempt.toolchain->mounts;
  for (const char* name : {"input.txt", "output.txt"})
    options_.scratch_links.push_back(std::string(folder_of(attempt.sources.front())) + name);
  try {
    cache_ = std::make_unique<ProgramCache>(attempt, judge);
    std::optional<Build> kept = cache_->find_build();
    build_ = kept ? std::move(*kept) : build_program(attempt, judge);
    if (!kept) cache_->keep_build(build_);
    if (attempt.had_invisible_characters) build_.notes.push_back(message("grade.invisible-characters"));
    if (build_.verdict == Verdict::kAc) run_command_ = command_for(attempt, attempt.toolchain->run, judge.limits);
  } catch (const Failure& failure) {
    build_ = {.verdict = Verdict::kJe, .notes = {failure.cause()}};
  }
}

Limits Program::limits() const {
  const Toolchain& tools = *attempt_.toolchain;
  const Limits& base = judge_.limits;
  return {base.seconds * tools.time_factor, base.memory_mib + tools.extra_memory_mib, base.output_mib};
}

RunResult Program::result_on(const AnySetup& setup, const AnyAnswer& answer) {
  const std::string input = to_string(setup);
  if (std::optional<RunResult> kept = cache_->find_run(input)) return std::move(*kept);
  RunResult run = try_on(setup, answer);
  cache_->keep_run(input, run);
  return run;
}

RunResult Program::try_on(const AnySetup& setup, const AnyAnswer& answer, Files* written) {
  const std::string input = to_string(setup);
  try {
    std::call_once(form_known_, [&] { takes_count_ = attempt_.prints_case_numbers && takes_count_of_cases(input); });
    RunResult run = run_fairly(takes_count_ ? "1\n" + input : input, to_string(answer), written);
    if (takes_count_) run.notes.push_back(message("grade.samsung-form"));
    if (Message limit = inherited_limit_behind(run.verdict, judge_.limits); !limit.empty()) throw Failure(limit);
    allow_other_judge(run, setup, answer);
    if (run.may_be_machine_fault) met_machine_fault_ = true;
    return run;
  } catch (const Failure& failure) {
    met_machine_fault_ = true;
    return {.verdict = Verdict::kJe, .notes = {failure.cause()}, .may_be_machine_fault = true};
  }
}

/// Given a count of two and the case twice, it numbers two answers.
bool Program::takes_count_of_cases(const std::string& input) {
  const std::string got = run_fairly("2\n" + input + input, "", nullptr).got;
  return got.starts_with("#1") && got.find("\n#2") != std::string::npos && got.find("\n#3") == std::string::npos;
}

void Program::allow_other_judge(RunResult& run, const AnySetup& setup, const AnyAnswer& answer) const {
  if (run.verdict != Verdict::kWa || !run.has_answer_shape) return;
  const Judge other = judge_.rules == Judge::kCodetree ? Judge::kBaekjoon : Judge::kCodetree;
  const AnyAnswer its_answer = answer_to(setup, {.judge = other});
  if (its_answer == answer || run.got != to_string(its_answer)) return;
  if (judge_.rules == Judge::kEither) {
    run.verdict = Verdict::kAc;
  } else {
    run.output_fault = OutputFault::kOtherJudge;
    run.notes.push_back(run.other_judge = message("grade.other-judge", name_of(other)));
  }
}

/// A run that is only just too slow is repeated with nothing else running.
RunResult Program::run_fairly(std::string_view input, std::string_view answer, Files* written) {
  {
    const auto sharing = judge_.share_processors();
    const Run run = run_once(input, answer, judge_.threads_per_processor, written);
    if (!run.borderline) return run.result;
  }
  const std::scoped_lock in_turn(judge_.queue);
  const std::scoped_lock alone(judge_.processors);
  return run_once(input, answer, 1, written).result;
}

Program::Run Program::run_once(std::string_view input, std::string_view answer, int threads_per_processor,
                               Files* written) {
  const Limits own = limits();
  const double cpu_us = own.seconds * kSecond;
  const auto idle_us = static_cast<std::int64_t>(2 * cpu_us) + kSecond;
  const supervisor::Request strict{.cpu_us = static_cast<std::int64_t>(cpu_us),
                                   .wall_us = 2 * idle_us * threads_per_processor,
                                   .asleep_us = idle_us,
                                   .memory_kib = std::int64_t{own.memory_mib} * 1024,
                                   .file_bytes = own.output_mib * kMebibyte,
                                   .may_fork = attempt_.toolchain->forks};
  supervisor::Request lenient = strict;
  lenient.cpu_us = static_cast<std::int64_t>(cpu_us * kOverrun);

  std::unique_ptr<Sandbox> sandbox = take_sandbox();
  const Descriptor offered = put_file(sandbox->scratch(), "input.txt", input);
  const std::array<timespec, 2> never_read{{{0, 0}, {0, UTIME_OMIT}}};
  futimens(offered.get(), never_read.data());

  Sandbox::Result result = sandbox->run(lenient, input);
  if (result.reply.start_error != 0)
    throw Failure("sandbox.cannot-run", run_command_[0], describe_errno(result.reply.start_error));
  std::optional<std::string> output_file =
      result.output.empty() ? take_file(sandbox->scratch(), "output.txt") : std::nullopt;
  if (output_file) result.output = std::move(*output_file);

  if (takes_count_ && result.output.starts_with("#1")) result.output.erase(0, 2);
  RunResult run = judge_run(result, strict, answer);
  if (run.verdict == Verdict::kRe || (run.verdict == Verdict::kWa && run.got.empty())) sandbox->require_room(result);
  struct stat status {};
  const bool read_file = fstat(offered.get(), &status) == 0 && status.st_atime != 0;
  if (read_file) run.notes.push_back(message("grade.reads-file"));
  if (run.verdict != Verdict::kAc && !read_file && !result.read_input && !attempt_.foreign_path.empty())
    run.notes.push_back(message("grade.unread-input", clipped(attempt_.foreign_path, 100)));
  if (output_file) run.notes.push_back(message("grade.writes-file"));
  const bool borderline = run.verdict == Verdict::kTle && (result.reply.stop == supervisor::Stop::kNone ||
                                                           result.reply.stop == supervisor::Stop::kWall);

  if (written != nullptr) *written = take_all_files(sandbox->scratch());
  // A sandbox that cannot be emptied is dropped.
  if (empty_out(sandbox->scratch())) {
    const std::scoped_lock lock(idle_lock_);
    idle_.push_back(std::move(sandbox));
  }
  return {std::move(run), borderline};
}

std::unique_ptr<Sandbox> Program::take_sandbox() {
  if (const std::scoped_lock lock(idle_lock_); !idle_.empty()) {
    std::unique_ptr<Sandbox> sandbox = std::move(idle_.back());
    idle_.pop_back();
    return sandbox;
  }
  return std::make_unique<Sandbox>(options_, build_.files, run_command_, kRunScratchBytes);
}

}  // namespace gridrun
