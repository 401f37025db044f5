#include "batch/problem/validators.hpp"

#include <fmt/ranges.h>
#include <sys/wait.h>

#include "batch/problem/default_validator.hpp"
#include "batch/programs/verdict.hpp"
#include "batch/system/failure.hpp"
#include "core/text/hash.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr int kAccepted = 42;
constexpr int kRejected = 43;
constexpr int kCrashed = -1;
constexpr int kStopped = -2;  // at one of gridrun's limits

int status_of(const Sandbox::Result& result) {
  if (result.reply.stop != supervisor::Stop::kNone) return kStopped;
  return WIFEXITED(result.reply.status) ? WEXITSTATUS(result.reply.status) : kCrashed;
}

struct Outcome {
  int status = 0;
  std::string words;
};

/// Runs an input validator, unless the cache has the outcome.
Outcome run_on_input(Program& program, std::string_view input, const ValidatorArguments& all) {
  const std::vector<std::string> arguments = all.for_input_validator(program.attempt().file);
  const std::string key = fmt::format("{} {}", hash_of(input), arguments);
  if (const std::optional<RunResult> kept = program.cache().find_run(key)) return {kept->exit_status, kept->got};
  Files none;
  const Sandbox::Result result = program.run_as_tool(arguments, input, none);
  // A trace of Python's ends with its cause, and any other message starts with it.
  const std::string said = result.errors + result.output;
  const bool is_trace = result.errors.find("Traceback (most recent call last)") != std::string::npos;
  Outcome outcome{status_of(result), excerpt(is_trace ? last_lines(result.errors, 1) : first_lines(said, 3), 300)};
  if (outcome.status >= 0)
    program.cache().keep_run(key, {.verdict = Verdict::kAc, .got = outcome.words, .exit_status = outcome.status});
  return outcome;
}

/// Python 2, or a module that is not installed.
bool cannot_run_here(const Outcome& outcome) {
  return outcome.words.starts_with("NameError: ") || outcome.words.starts_with("ModuleNotFoundError: ");
}

}  // namespace

void Validators::add_for_outputs(std::unique_ptr<Program> program) {
  for (const auto& [name, source] : program->attempt().files) hash_ = hash_of(source, hash_ + 1);
  output_validators_.push_back(std::move(program));
}

std::vector<Message> Validators::learn_from(std::span<const PackageTest> tests, const Workers& workers) {
  std::vector<Message> notes;
  if (tests.empty()) return notes;
  std::erase_if(input_validators_, [&](InputValidator& validator) {
    Program& program = *validator.program;
    const auto run_on = [&](const PackageTest& test) {
      return run_on_input(program, read_package_file(*test.input), test.arguments);
    };
    const Outcome first = run_on(tests.front());
    if (cannot_run_here(first))
      notes.push_back(at_path(program.attempt().file, message("package.skipped", first.words)));
    validator.success = kAccepted;
    if (first.status != 0) return cannot_run_here(first);
    // One of testlib's exits with 0 for a valid input.
    std::atomic<bool> speaks_kattis = false;
    workers.for_each(tests.size(), [&](std::size_t i) {
      if (run_on(tests[i]).status == kAccepted) speaks_kattis = true;
    });
    if (speaks_kattis) return false;
    if (run_on_input(program, "", tests.front().arguments).status == 0)
      throw Failure(at_path(program.attempt().file, message("package.always-zero")));
    validator.success = 0;
    return false;
  });
  return notes;
}

Validity Validators::validate(std::string_view input, const ValidatorArguments& arguments) const {
  for (const auto& [program, success] : input_validators_) {
    const std::string& name = program->attempt().file;
    const auto [status, words] = run_on_input(*program, input, arguments);
    if (status == success.value_or(kAccepted)) continue;
    if (status == kStopped) return {Verdict::kJe, at_path(name, message("package.validator-stopped"))};
    if (status == 0 && !success) return {Verdict::kJe, at_path(name, message("package.unclear-zero"))};
    return {Verdict::kInvalid, words.empty() ? message("package.refused-by", name) : literal(words)};
  }
  return {};
}

void Validators::judge(const std::function<std::string()>& input, const std::string& answer,
                       std::span<const std::string> arguments, std::string_view output, RunResult& run) const {
  run.has_answer_shape = !trimmed(output).empty() || trimmed(answer).empty();
  if (output_validators_.empty()) {
    if (run.verdict == Verdict::kAc && !DefaultValidator(arguments).accepts(output, answer)) run.verdict = Verdict::kWa;
    return explain_output(output, answer, run);
  }
  std::vector<std::string> command{"test.in", "test.ans", "./"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  for (const std::unique_ptr<Program>& program : output_validators_) {
    if (run.verdict != Verdict::kAc) return;
    Files files;
    files["test.in"] = input();
    files["test.ans"] = answer;
    const Sandbox::Result result = program->run_as_tool(command, output, files);
    const int status = status_of(result);
    const bool gives_score = files.contains("score.txt") || files.contains("score_multiplier.txt");
    if (status == kAccepted && !gives_score) continue;
    // All that it says may give the answer away, but for the one file.
    run.judge_message = first_lines(files["judgemessage.txt"] + files["judgeerror.txt"] + result.errors, 5);
    run.verdict = status == kRejected ? Verdict::kWa : Verdict::kJe;
    if (status == kRejected) {
      run.notes.push_back(literal(first_lines(files["teammessage.txt"], 5)));
      std::erase(run.notes, Message());
    } else if (gives_score) {
      run.notes.push_back(at_path(program->attempt().file, message("package.not-supported", "score.txt")));
    } else {
      run.notes.push_back(at_path(program->attempt().file, status < 0 ? message("package.validator-crashed")
                                                                      : message("package.validator-status", status)));
    }
  }
}

}  // namespace gridrun
