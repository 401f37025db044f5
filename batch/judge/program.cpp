#include "batch/judge/program.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "batch/intake/names.hpp"
#include "batch/judge/placeholders.hpp"
#include "batch/judge/verdict.hpp"
#include "batch/system/failure.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

constexpr std::int64_t kMebibyte = 1 << 20;
constexpr std::int64_t kSecond = 1'000'000;
constexpr std::int64_t kRunScratchBytes = 32 * kMebibyte;
constexpr std::int64_t kBuildScratchBytes = 128 * kMebibyte;

/// A program may run this far past its limit, so that one that nearly made it can be told from one that never would.
constexpr double kOverrun = 1.4;

std::shared_lock<std::shared_mutex> share_processors(const JudgeContext& judge) {
  const std::scoped_lock in_turn(judge.queue);
  return std::shared_lock(judge.processors);
}

}  // namespace

Program::Program(const Attempt& attempt, const JudgeContext& judge, Build kind)
    : attempt_(attempt), judge_(judge), options_(judge.sandbox), built_(attempt.files) {
  options_.mounts = attempt.toolchain->mounts;
  for (const char* name : {"input.txt", "output.txt"})
    options_.scratch_links.push_back(std::string(folder_of(attempt.sources.front())) + name);
  try {
    build(kind);
  } catch (const Failure& failure) {
    verdict_ = Verdict::kJe;
    notes_.push_back(failure.cause());
  }
}

void Program::build(Build kind) {
  const Toolchain& toolchain = *attempt_.toolchain;
  if (!attempt_.fault.empty()) {
    verdict_ = Verdict::kCe;
    compiler_output_ = attempt_.fault;
    return;
  }
  run_command_ = command_from(toolchain.run);
  std::vector<std::string> flags = kind == Build::kWithSanitizers ? toolchain.debug_flags : std::vector<std::string>();
  if (toolchain.build.empty() || compile(flags)) return;

  // The judges' compilers reach more headers through others than this one does.
  const Message first_output = compiler_output_;
  flags.insert(flags.end(), {"-include", "bits/stdc++.h"});
  if (toolchain.name == "cpp" && first_output.text.find("error: ") != std::string::npos && compile(flags)) {
    notes_.push_back(message("grade.missing-include"));
    compiler_output_ = {};
    return;
  }
  verdict_ = Verdict::kCe;
  compiler_output_ = first_output;
}

bool Program::compile(const std::vector<std::string>& flags) {
  std::vector<std::string> command = command_from(attempt_.toolchain->build);
  command.insert(command.end(), flags.begin(), flags.end());
  const auto sharing = share_processors(judge_);
  Sandbox sandbox(options_, {}, command, kBuildScratchBytes);
  for (const auto& [name, text] : attempt_.files) put_file(sandbox.scratch(), name, text);

  const supervisor::Request limits{
      30 * kSecond, 120 * kSecond * judge_.threads_per_processor, 20 * kSecond, 2048 * 1024, 64 * kMebibyte, true};
  const Sandbox::Result result = sandbox.run(limits, "");
  if (result.reply.start_error != 0)
    throw Failure("sandbox.cannot-run", command[0], describe_errno(result.reply.start_error));
  if (result.reply.status == 0) {
    built_ = take_all_files(sandbox.scratch());
    return true;
  }
  compiler_output_ = result.reply.stop != supervisor::Stop::kNone
                         ? message("grade.compiler-limits")
                         : literal(first_lines(result.errors + result.output, 20));
  return false;
}

std::vector<std::string> Program::command_from(std::vector<std::string> words) const {
  if (!words[0].starts_with('{')) {
    const std::optional<std::string> tool = find_tool(words[0]);
    const std::string& package = attempt_.toolchain->package;
    if (!tool) {
      throw Failure(list_of({message("sandbox.not-installed", words[0]),
                             package.empty() ? Message() : message("sandbox.install", package)}));
    }
    words[0] = *tool;
  }
  constexpr int kLargestJavaStack = 1024;
  replace_placeholder(words, "{memory}", std::to_string(judge_.limits.memory_mib));
  replace_placeholder(words, "{stack}", std::to_string(std::min(judge_.limits.memory_mib, kLargestJavaStack)));
  replace_placeholder(words, "{class}", attempt_.main_class);
  replace_placeholder(words, "{main}", attempt_.sources.front());

  std::vector<std::string> command;
  for (std::string& word : words) {
    if (word != "{sources}") {
      command.push_back(std::move(word));
      continue;
    }
    // Only a plain name is given bare, so that none can pass for an option.
    for (const std::string& source : attempt_.sources)
      command.push_back(std::isalnum(source[0] & 0xFF) != 0 ? source : "./" + source);
  }
  return command;
}

RunResult Program::try_on(const AnySetup& setup, const AnyAnswer& answer) {
  const std::string input = to_string(setup);
  const std::string output = to_string(answer);
  try {
    bool borderline = false;
    {
      const auto sharing = share_processors(judge_);
      RunResult run = run_once(input, output, judge_.threads_per_processor, borderline);
      if (!borderline) return run;
    }
    const std::scoped_lock in_turn(judge_.queue);
    const std::scoped_lock alone(judge_.processors);
    return run_once(input, output, 1, borderline);
  } catch (const Failure& failure) {
    return {.verdict = Verdict::kJe, .notes = {failure.cause()}};
  }
}

RunResult Program::run_once(std::string_view input, std::string_view answer, int threads_per_processor,
                            bool& borderline) {
  const Toolchain& toolchain = *attempt_.toolchain;
  const Limits& limits = judge_.limits;
  const double cpu_us = limits.seconds * toolchain.time_factor * kSecond;
  const auto idle_us = static_cast<std::int64_t>(2 * cpu_us) + kSecond;
  const supervisor::Request strict{.cpu_us = static_cast<std::int64_t>(cpu_us),
                                   .wall_us = 2 * idle_us * threads_per_processor,
                                   .asleep_us = idle_us,
                                   .memory_kib = std::int64_t{limits.memory_mib + toolchain.extra_memory_mib} * 1024,
                                   .file_bytes = limits.output_mib * kMebibyte,
                                   .may_fork = toolchain.forks};
  supervisor::Request lenient = strict;
  lenient.cpu_us = static_cast<std::int64_t>(cpu_us * kOverrun);

  std::unique_ptr<Sandbox> sandbox = take_sandbox();
  const Descriptor offered = put_file(sandbox->scratch(), "input.txt", input);
  const std::array<timespec, 2> never_read{{{0, 0}, {0, UTIME_OMIT}}};
  futimens(offered.get(), never_read.data());

  Sandbox::Result result = sandbox->run(lenient, input);
  if (result.reply.start_error != 0)
    throw Failure("sandbox.cannot-run", run_command_[0], describe_errno(result.reply.start_error));
  std::optional<std::string> written =
      result.output.empty() ? take_file(sandbox->scratch(), "output.txt") : std::nullopt;
  if (written) result.output = std::move(*written);

  RunResult run = judge_run(result, strict, answer);
  struct stat status {};
  if (fstat(offered.get(), &status) == 0 && status.st_atime != 0) run.notes.push_back(message("grade.reads-file"));
  if (written) run.notes.push_back(message("grade.writes-file"));
  borderline = run.verdict == Verdict::kTle &&
               (result.reply.stop == supervisor::Stop::kNone || result.reply.stop == supervisor::Stop::kWall);

  // A sandbox that cannot be emptied is dropped.
  if (empty_out(sandbox->scratch())) {
    const std::scoped_lock lock(idle_lock_);
    idle_.push_back(std::move(sandbox));
  }
  return run;
}

std::unique_ptr<Sandbox> Program::take_sandbox() {
  if (const std::scoped_lock lock(idle_lock_); !idle_.empty()) {
    std::unique_ptr<Sandbox> sandbox = std::move(idle_.back());
    idle_.pop_back();
    return sandbox;
  }
  return std::make_unique<Sandbox>(options_, built_, run_command_, kRunScratchBytes);
}

}  // namespace gridrun
