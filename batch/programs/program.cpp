#include "batch/programs/program.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "batch/programs/build.hpp"
#include "batch/programs/verdict.hpp"
#include "batch/system/failure.hpp"
#include "core/games/games.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

constexpr std::int64_t kRunScratchBytes = 32 * kMebibyte;

/// A program may run this far past its limit, so that one that nearly made it can be told from one that never would.
constexpr double kOverrun = 1.4;

}  // namespace

Program::Program(const Attempt& attempt, const JudgeContext& judge, const Limits& limits)
    : attempt_(attempt), judge_(judge), limits_(limits), options_(judge.sandbox) {
  options_.mounts = attempt.toolchain->mounts;
  for (const char* name : {"input.txt", "output.txt"})
    options_.scratch_links.push_back(std::string(folder_of(attempt.sources.front())) + name);
  try {
    cache_ = std::make_unique<ProgramCache>(attempt, judge, limits);
    std::optional<Build> kept = cache_->find_build();
    build_ = kept ? std::move(*kept) : build_program(attempt, judge);
    if (!kept) cache_->keep_build(build_);
    if (attempt.had_invisible_characters) build_.notes.push_back(message("grade.invisible-characters"));
    if (build_.verdict == Verdict::kAc) run_command_ = command_for(attempt, attempt.toolchain->run, limits);
  } catch (const Failure& failure) {
    build_ = {.verdict = Verdict::kJe, .notes = {failure.cause()}};
  }
}

Limits Program::limits() const {
  const Toolchain& tools = *attempt_.toolchain;
  return {limits_.seconds * (limits_.has_time_factors ? tools.time_factor : 1),
          limits_.memory_mib + tools.extra_memory_mib, limits_.output_mib};
}

RunResult Program::result_on(const Test& test) {
  if (std::optional<RunResult> kept = cache_->find_run(test.key)) return std::move(*kept);
  RunResult run = try_on(test);
  cache_->keep_run(test.key, run);
  return run;
}

RunResult Program::try_on(const Test& test, Files* written) {
  try {
    std::string input = test.input();
    // Only a game has that second form.
    std::call_once(form_known_,
                   [&] { takes_count_ = test.setup && attempt_.prints_case_numbers && takes_count_of_cases(input); });
    if (takes_count_) input.insert(0, "1\n");
    RunResult run = run_fairly(input, test.judge, written);
    if (takes_count_) run.notes.push_back(message("grade.samsung-form"));
    if (Message limit = inherited_limit_behind(run.verdict, limits_); !limit.empty()) throw Failure(limit);
    if (run.may_be_machine_fault) met_machine_fault_ = true;
    return run;
  } catch (const Failure& failure) {
    met_machine_fault_ = true;
    return {.verdict = Verdict::kJe, .notes = {failure.cause()}, .may_be_machine_fault = true};
  }
}

/// Given a count of two and the case twice, it numbers two answers.
bool Program::takes_count_of_cases(const std::string& input) {
  std::string got;
  run_fairly(
      "2\n" + input + input, [&](std::string_view output, RunResult& /*run*/) { got = trimmed(output); }, nullptr);
  return got.starts_with("#1") && got.find("\n#2") != std::string::npos && got.find("\n#3") == std::string::npos;
}

/// A run that is only just too slow is repeated with nothing else running.
RunResult Program::run_fairly(std::string_view input, const Test::OutputJudge& judge, Files* written) {
  {
    const auto sharing = judge_.share_processors();
    const Run run = run_once(input, judge, judge_.threads_per_processor, written);
    if (!run.borderline) return run.result;
  }
  const std::scoped_lock in_turn(judge_.queue);
  const std::scoped_lock alone(judge_.processors);
  return run_once(input, judge, 1, written).result;
}

Program::Run Program::run_once(std::string_view input, const Test::OutputJudge& judge, int threads_per_processor,
                               Files* written) {
  const supervisor::Request strict = request_for(threads_per_processor);
  supervisor::Request lenient = strict;
  lenient.cpu_us = static_cast<std::int64_t>(static_cast<double>(strict.cpu_us) * kOverrun);

  const SandboxKind kind = kind_for({}, input.size());
  std::unique_ptr<Sandbox> sandbox = take_sandbox(kind);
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
  RunResult run = judge_run(result, strict, judge);
  if (run.verdict == Verdict::kRe || (run.verdict == Verdict::kWa && run.got.empty())) sandbox->require_room(result);
  struct stat status{};
  const bool read_file = fstat(offered.get(), &status) == 0 && status.st_atime != 0;
  if (read_file) run.notes.push_back(message("grade.reads-file"));
  if (run.verdict != Verdict::kAc && !read_file && !result.read_input && !attempt_.foreign_path.empty())
    run.notes.push_back(message("grade.unread-input", clipped(attempt_.foreign_path, 100)));
  if (output_file) run.notes.push_back(message("grade.writes-file"));
  const bool borderline = run.verdict == Verdict::kTle && (result.reply.stop == supervisor::Stop::kNone ||
                                                           result.reply.stop == supervisor::Stop::kWall);

  if (written != nullptr) *written = take_all_files(sandbox->scratch());
  give_back(kind, std::move(sandbox));
  return {std::move(run), borderline};
}

Sandbox::Result Program::run_as_tool(const std::vector<std::string>& arguments, std::string_view input, Files& files) {
  std::size_t bytes = 0;
  for (const auto& [name, content] : files) bytes += content.size();
  const SandboxKind kind = kind_for(arguments, bytes);
  std::unique_ptr<Sandbox> sandbox = take_sandbox(kind);
  std::vector<std::string> given;
  for (const auto& [name, content] : std::exchange(files, {}))
    put_file(sandbox->scratch(), given.emplace_back(name), content);
  supervisor::Request request = request_for(judge_.threads_per_processor);
  request.may_fork = true;
  Sandbox::Result result = sandbox->run(request, input);
  if (result.reply.start_error != 0)
    throw Failure("sandbox.cannot-run", run_command_[0], describe_errno(result.reply.start_error));
  for (const std::string& name : given) unlinkat(sandbox->scratch(), name.c_str(), 0);
  files = take_all_files(sandbox->scratch());
  give_back(kind, std::move(sandbox));
  return result;
}

supervisor::Request Program::request_for(int threads_per_processor) const {
  const Limits own = limits();
  const double cpu_us = own.seconds * kSecond;
  const auto idle_us = static_cast<std::int64_t>(2 * cpu_us) + kSecond;
  return {.cpu_us = static_cast<std::int64_t>(cpu_us),
          .wall_us = 2 * idle_us * threads_per_processor,
          .asleep_us = idle_us,
          .memory_kib = std::int64_t{own.memory_mib} * 1024,
          .file_bytes = own.output_mib * kMebibyte,
          .may_fork = attempt_.toolchain->forks};
}

/// The folder grows in large steps, so that tests of nearly one size share their sandboxes.
Program::SandboxKind Program::kind_for(const std::vector<std::string>& arguments, std::size_t given_bytes) const {
  const std::int64_t needed = static_cast<std::int64_t>(given_bytes) + limits_.output_mib * kMebibyte;
  return {arguments, (needed / kRunScratchBytes + 1) * kRunScratchBytes};
}

std::unique_ptr<Sandbox> Program::take_sandbox(const SandboxKind& kind) {
  if (const std::scoped_lock lock(idle_lock_); idle_.contains(kind)) return std::move(idle_.extract(kind).mapped());
  std::vector<std::string> command = run_command_;
  command.insert(command.end(), kind.first.begin(), kind.first.end());
  return std::make_unique<Sandbox>(options_, build_.files, command, kind.second);
}

/// One that cannot be emptied is dropped.
void Program::give_back(const SandboxKind& kind, std::unique_ptr<Sandbox> sandbox) {
  if (!empty_out(sandbox->scratch())) return;
  const std::scoped_lock lock(idle_lock_);
  idle_.emplace(kind, std::move(sandbox));
}

}  // namespace gridrun
