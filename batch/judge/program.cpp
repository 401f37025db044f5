#include "batch/judge/program.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "batch/intake/names.hpp"
#include "batch/judge/inherited_limits.hpp"
#include "batch/judge/placeholders.hpp"
#include "batch/judge/verdict.hpp"
#include "batch/system/failure.hpp"
#include "core/sim/simulation.hpp"
#include "core/text/encoding.hpp"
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
    : attempt_(attempt),
      judge_(judge),
      options_(judge.sandbox),
      kind_(kind),
      cache_(attempt, judge),
      built_(attempt.files) {
  options_.mounts = attempt.toolchain->mounts;
  for (const char* name : {"input.txt", "output.txt"})
    options_.scratch_links.push_back(std::string(folder_of(attempt.sources.front())) + name);
  if (const std::optional<SubmissionRecord>& kept = cache_.build()) {
    verdict_ = kept->verdict;
    compiler_output_ = kept->message;
    notes_ = kept->notes;
    return;
  }
  build_once();
  cache_.keep_build({.verdict = verdict_, .message = compiler_output_, .notes = notes_});
}

void Program::build_once() {
  std::call_once(built_once_, [&] {
    notes_.clear();
    try {
      build();
      if (Message limit = inherited_limit_behind(verdict_, judge_.limits); !limit.empty()) throw Failure(limit);
    } catch (const Failure& failure) {
      verdict_ = Verdict::kJe;
      notes_.push_back(failure.cause());
    }
  });
}

void Program::build() {
  const Toolchain& toolchain = *attempt_.toolchain;
  if (attempt_.unreadable) throw Failure(attempt_.fault);
  if (!attempt_.fault.empty()) {
    verdict_ = Verdict::kCe;
    compiler_output_ = attempt_.fault;
    return;
  }
  run_command_ = command_from(toolchain.run);
  const std::vector<std::string> flags =
      kind_ == Build::kWithSanitizers ? toolchain.debug_flags : std::vector<std::string>();
  if (toolchain.build.empty() || compile(flags)) return;
  const Message first_output = compiler_output_;
  const bool forgiven =
      toolchain.name == "cpp" && first_output.text.find("error: ") != std::string::npos && compile_leniently(flags);
  verdict_ = forgiven ? Verdict::kAc : Verdict::kCe;
  compiler_output_ = forgiven ? Message() : first_output;
}

/// The judges offer C++20 too, and their compilers reach more headers through others than this one does. Some valid
/// C++17 is not C++20, so that is not tried first.
bool Program::compile_leniently(const std::vector<std::string>& flags) {
  const bool is_17 = std::ranges::count(attempt_.toolchain->build, "-std=gnu++17") > 0;
  for (const auto& [newer, all_headers] : {std::pair{false, true}, {true, false}, {true, true}}) {
    std::vector<std::string> own = flags;
    if (newer) own.emplace_back("-std=gnu++20");
    if (all_headers) own.insert(own.end(), {"-include", "bits/stdc++.h"});
    if ((newer && !is_17) || !compile(own)) continue;
    if (newer) notes_.push_back(message("grade.needs-cpp20"));
    if (all_headers) notes_.push_back(message("grade.missing-include"));
    return true;
  }
  return false;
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

RunResult Program::result_on(const AnySetup& setup, const AnyAnswer& answer) {
  const std::string input = to_string(setup);
  if (const TestRecord* kept = cache_.find(input)) {
    const bool shaped = kept->verdict == Verdict::kAc || has_shape_of(kept->got, to_string(answer));
    return {kept->verdict, kept->cpu_ms, kept->memory_kib, kept->got, kept->message, kept->notes, shaped};
  }
  RunResult run = try_on(setup, answer);
  cache_.keep_run(input, {.verdict = run.verdict,
                          .cpu_ms = run.cpu_ms,
                          .memory_kib = run.memory_kib,
                          .got = run.got,
                          .message = to_utf8(run.errors),
                          .notes = run.notes});
  return run;
}

RunResult Program::try_on(const AnySetup& setup, const AnyAnswer& answer) {
  build_once();
  if (verdict_ != Verdict::kAc) return {.notes = {list_of({compiler_output_, list_of(notes_)})}};
  const std::string input = to_string(setup);
  try {
    std::call_once(form_known_, [&] { takes_count_ = attempt_.prints_case_numbers && takes_count_of_cases(input); });
    RunResult run = run_fairly(takes_count_ ? "1\n" + input : input, to_string(answer));
    if (takes_count_) run.notes.push_back(message("grade.samsung-form"));
    if (Message limit = inherited_limit_behind(run.verdict, judge_.limits); !limit.empty()) throw Failure(limit);
    allow_other_judge(run, setup, answer);
    return run;
  } catch (const Failure& failure) {
    return {.verdict = Verdict::kJe, .notes = {failure.cause()}};
  }
}

/// Given a count of two and the case twice, it numbers two answers.
bool Program::takes_count_of_cases(const std::string& input) {
  const std::string got = run_fairly("2\n" + input + input, "").got;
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
    run.notes.push_back(message("grade.other-judge", name_of(other)));
  }
}

/// A run that is only just too slow is repeated with nothing else running.
RunResult Program::run_fairly(std::string_view input, std::string_view answer) {
  bool borderline = false;
  {
    const auto sharing = share_processors(judge_);
    RunResult run = run_once(input, answer, judge_.threads_per_processor, borderline);
    if (!borderline) return run;
  }
  const std::scoped_lock in_turn(judge_.queue);
  const std::scoped_lock alone(judge_.processors);
  return run_once(input, answer, 1, borderline);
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

  if (takes_count_ && result.output.starts_with("#1")) result.output.erase(0, 2);
  RunResult run = judge_run(result, strict, answer);
  struct stat status {};
  const bool read_file = fstat(offered.get(), &status) == 0 && status.st_atime != 0;
  if (read_file) run.notes.push_back(message("grade.reads-file"));
  if (run.verdict != Verdict::kAc && !read_file && !result.read_input && !attempt_.foreign_path.empty())
    run.notes.push_back(message("grade.unread-input", clipped(attempt_.foreign_path, 100)));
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
