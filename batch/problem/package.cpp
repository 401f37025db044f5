#include "batch/problem/package.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>

#include <cmath>

#include "batch/programs/verdict.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/text/hash.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// The package's right programs have so long, whatever the problem's limit is.
constexpr double kAmpleSeconds = 60;
constexpr int kAmpleMemory = 2048;

bool is_python(const Attempt& attempt) { return attempt.toolchain != nullptr && attempt.toolchain->name == "python"; }

/// Why it cannot be run; or nothing.
Message fault_of(const Program* program) {
  if (program == nullptr) return message("package.unknown-language");
  if (program->verdict() == Verdict::kJe) return list_of(program->notes());
  return program->verdict() == Verdict::kCe ? message("package.does-not-build", program->compiler_output()) : Message();
}

/// Whether a program that cannot be run is wrong in itself, and not just in a language that is not here. Old packages
/// have Python 2 in `.py` files.
bool is_broken(const Program* program) {
  return program != nullptr && program->verdict() == Verdict::kCe && !is_python(program->attempt());
}

/// A text file of the teacher's, whatever system it was saved on.
Text as_saved(const File* file) {
  return [file] { return with_plain_lines(FileText(read_package_file(*file)).bytes(), /*trims=*/false); };
}

struct Trials {
  Message failure;  // on the first test that it fails
  bool is_judged = true;
  double slowest = 0;  // in seconds
};

/// Stops at the first failure. Tests are begun in order, so that is the same on any number of threads.
Trials try_until_failure(Program& program, std::span<const Test> tests, const Workers& workers) {
  std::vector<RunResult> runs(tests.size(), {.verdict = Verdict::kAc});
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  workers.for_each(tests.size(), [&](std::size_t /*task*/) {
    if (has_failed) return;
    const std::size_t i = next++;
    runs[i] = program.result_on(tests[i]);
    if (runs[i].verdict != Verdict::kAc) has_failed = true;
  });
  program.close_sandboxes();
  Trials trials;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    trials.slowest = std::max(trials.slowest, static_cast<double>(runs[i].cpu_ms) / 1000);
    if (runs[i].verdict == Verdict::kAc) continue;
    runs[i].notes.push_back(literal(runs[i].judge_message));
    const Message failure = message("package.fails-test", name_of(runs[i].verdict), tests[i].name);
    return {list_of({failure, list_of(runs[i].notes)}, ": "), runs[i].verdict != Verdict::kJe};
  }
  return trials;
}

}  // namespace

Package::Package(const std::string& path, Verb verb, bool skip_invalid, const JudgeOptions& options,
                 const Context& context)
    : options_(options),
      context_(context),
      toolchains_(options.config),
      files_(path, toolchains_, context.workers.as_function()) {
  for (const Message& said : files_.notes) note(said);
  const Limits usual;
  limits_ = options.limits({files_.seconds.value_or(usual.seconds), files_.memory_mib.value_or(usual.memory_mib),
                            files_.output_mib.value_or(usual.output_mib), /*has_time_factors=*/!files_.seconds});
  const bool has_programs =
      files_.input_validators.size() + files_.output_validators.size() + files_.accepted.size() + files_.wrong.size() >
      0;
  // Its right programs are judged by their answers, and not by the problem's limits.
  const Limits ample{kAmpleSeconds, std::max(limits_.memory_mib, kAmpleMemory),
                     static_cast<int>(kMaxFileBytes >> 20) - 1, /*has_time_factors=*/false};
  if (has_programs) judge_ = open_judge(options, ample, {path}, context);
  set_up_validators(verb);

  std::vector<Draft> drafts;
  for (const PackageTest& test : files_.tests) {
    const Text answer = test.answer != nullptr ? Text([&test] { return read_package_file(*test.answer); }) : nullptr;
    drafts.push_back({test.name, test.input->display_path(), [&test] { return read_package_file(*test.input); }, answer,
                      &test.arguments});
  }
  BadTests bad;
  drafts = valid_drafts(std::move(drafts), bad);
  static_cast<void>(bad.settle(skip_invalid, drafts.size()));
  choose_accepted(drafts, /*needs_time_limit=*/verb != Verb::kRun && !options.seconds);
  if (!accepted_ && verb != Verb::kGrade)
    throw Failure(at_path(path, list_of({message("package.needs-accepted", name_of(verb)),
                                         notes_.empty() ? Message() : notes_.back().message})));
  own_ = finish_tests(std::move(drafts), std::move(bad), skip_invalid);
  if (verb != Verb::kRun) check_wrong_solutions();
}

/// Null for each in an unknown language.
std::vector<std::unique_ptr<Program>> Package::build(std::span<const Attempt> attempts, const Limits& limits) {
  std::vector<std::unique_ptr<Program>> programs(attempts.size());
  context_.workers.for_each(attempts.size(), [&](std::size_t i) {
    if (attempts[i].toolchain != nullptr) programs[i] = std::make_unique<Program>(attempts[i], *judge_, limits);
  });
  return programs;
}

void Package::set_up_validators(Verb verb) {
  const Limits limits = judge_ ? judge_->limits : Limits();
  for (std::size_t i = 0; std::unique_ptr<Program> & program : build(files_.output_validators, limits)) {
    const Attempt& attempt = files_.output_validators[i++];
    if (const Message fault = fault_of(program.get()); !fault.empty()) throw Failure(at_file(attempt, fault));
    validators_.add_for_outputs(std::move(program));
  }
  std::vector<Message> skipped;
  for (std::size_t i = 0; std::unique_ptr<Program> & program : build(files_.input_validators, limits)) {
    const Attempt& attempt = files_.input_validators[i++];
    const Message fault = fault_of(program.get());
    // Only the package's own tests go unchecked in `grade`.
    if (is_broken(program.get()) && verb != Verb::kGrade) throw Failure(at_file(attempt, fault));
    if (fault.empty()) {
      validators_.add_for_inputs(std::move(program));
    } else {
      skipped.push_back(at_path(attempt.file, message("package.skipped", fault)));
    }
  }
  std::ranges::move(validators_.learn_from(files_.tests, context_.workers), std::back_inserter(skipped));
  if (verb == Verb::kCheck && !validators_.validates_inputs())
    throw Failure(at_path(files_.home, list_of({message("package.needs-validator"), list_of(skipped)})));
  for (const Message& said : skipped) note(said);
  if (verb == Verb::kRun && !validators_.validates_inputs()) note(message("package.not-validated"));
}

std::vector<Package::Draft> Package::valid_drafts(std::vector<Draft> drafts, BadTests& bad) const {
  if (!validators_.validates_inputs()) return drafts;
  std::vector<Validity> validities(drafts.size());
  context_.workers.for_each(drafts.size(), [&](std::size_t i) {
    validities[i] = validators_.validate(drafts[i].input(), *drafts[i].arguments);
  });
  std::vector<Draft> valid;
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    if (validities[i].verdict == Verdict::kValid) {
      valid.push_back(std::move(drafts[i]));
    } else {
      bad.add(drafts[i].name, at_path(drafts[i].path, validities[i].cause));
    }
  }
  return valid;
}

/// The first that passes the tests gives all further answers. Compiled languages are tried first.
void Package::choose_accepted(std::span<const Draft> drafts, bool needs_time_limit) {
  std::vector<Attempt>& attempts = files_.accepted;
  std::ranges::stable_sort(
      attempts, {}, [](const Attempt& one) { return one.toolchain != nullptr ? one.toolchain->time_factor : 0; });
  std::vector<Test> tests(drafts.size());
  context_.workers.for_each(attempts.empty() ? 0 : drafts.size(), [&](std::size_t i) {
    tests[i] = make_test(drafts[i].name, drafts[i].input, drafts[i].answer, *drafts[i].arguments);
  });
  // A limit that is not stated comes from the slowest of them all.
  const bool times_all = needs_time_limit && !files_.seconds && !tests.empty();
  std::vector<std::unique_ptr<Program>> programs(attempts.size());
  if (times_all && judge_) programs = build(attempts, judge_->limits);

  std::vector<Message> failures;
  double slowest = 0;
  for (std::size_t i = 0; i < attempts.size() && (times_all || !accepted_); ++i) {
    if (!times_all) programs[i] = std::move(build({&attempts[i], 1}, judge_->limits).front());
    Trials trials{fault_of(programs[i].get())};
    const bool can_be_run = trials.failure.empty();
    if (can_be_run) trials = try_until_failure(*programs[i], tests, context_.workers);
    if (!trials.is_judged) throw Failure(at_file(attempts[i], trials.failure));
    if (trials.failure.empty() && needs_time_limit && trials.slowest > files_.seconds.value_or(kAmpleSeconds))
      trials.failure = message("package.too-slow", fmt::format("{:g}", limits_.seconds));
    if (trials.failure.empty()) {
      slowest = std::max(slowest, trials.slowest);
      if (!accepted_) accepted_ = std::move(programs[i]);
      continue;
    }
    note(at_path(attempts[i].file, message("package.skipped", trials.failure)));
    if (can_be_run || is_broken(programs[i].get())) failures.push_back(at_file(attempts[i], trials.failure));
  }
  if (!accepted_ && !failures.empty()) throw Failure("package.none-accepted", list_of(failures, " | "));
  if (!times_all || !accepted_) return;
  limits_.seconds = std::max(1.0, std::ceil(slowest * files_.time_multiplier));
  limits_.has_time_factors = false;
  note(
      message("package.time-limit", fmt::format("{:g}", limits_.seconds), fmt::format("{:g}", files_.time_multiplier)));
}

TestSet Package::finish_tests(std::vector<Draft> drafts, BadTests bad, bool skip_invalid) {
  std::vector<Test> tests(drafts.size());
  std::vector<Message> faults(drafts.size());
  std::vector<std::size_t> answer_sizes(drafts.size());
  context_.workers.for_each(drafts.size(), [&](std::size_t i) {
    Draft& draft = drafts[i];
    if (std::string output; !draft.answer) {
      faults[i] = accepted_ ? solve(draft.input(), output) : message("package.no-answer");
      draft.answer = keep(output);
    }
    answer_sizes[i] = draft.answer().size();
    tests[i] = make_test(draft.name, draft.input, draft.answer, *draft.arguments);
  });
  TestSet set;
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    if (!faults[i].empty()) bad.add(drafts[i].name, at_path(drafts[i].path, faults[i]));
    if (faults[i].empty()) set.tests.push_back(std::move(tests[i]));
    if (faults[i].empty() && answer_sizes[i] == 0 && !accepted_ && files_.output_validators.empty())
      note(at_path(drafts[i].path, message("package.empty-answer")));
    // A limit that no one has stated leaves room for a right answer.
    if (!files_.output_mib && !options_.output_mib)
      limits_.output_mib = std::max(limits_.output_mib,
                                    static_cast<int>(std::min(answer_sizes[i] >> 19, (kMaxFileBytes >> 20) - 2) + 1));
    if (!options_.output_mib && answer_sizes[i] > static_cast<std::size_t>(limits_.output_mib * kMebibyte))
      throw Failure(at_path(drafts[i].path, message("package.long-answer", limits_.output_mib)));
  }
  set.skipped = bad.settle(skip_invalid, set.tests.size());
  return set;
}

TestSet Package::tests_from(std::span<const CaseFile> inputs, BadTests bad, bool skip_invalid) {
  std::vector<Draft> drafts;
  for (const CaseFile& one : inputs) {
    Text input = as_saved(one.input);
    if (validators_.validates_inputs()) input = keep(validated(input()).first);
    if (one.answers.size() > 1 || one.sheet_line) {
      bad.add(one.input->name, at_path(one.input->path, message("package.which-answer")));
      continue;
    }
    drafts.push_back({std::string(one.input->name), one.input->display_path(), input,
                      one.answers.empty() ? nullptr : as_saved(one.answers.front()), &files_.arguments});
  }
  drafts = valid_drafts(std::move(drafts), bad);
  // A stored answer is held to the accepted solution, as the package's own are.
  std::erase_if(drafts, [&](const Draft& draft) {
    if (!accepted_ || !draft.answer) return false;
    const RunResult run = accepted_->result_on(make_test(draft.name, draft.input, draft.answer, *draft.arguments));
    if (run.verdict != Verdict::kAc)
      bad.add(draft.name, at_path(draft.path, message("package.accepted-fails", name_of(run.verdict))));
    return run.verdict != Verdict::kAc;
  });
  return finish_tests(std::move(drafts), std::move(bad), skip_invalid);
}

void Package::check_wrong_solutions() {
  std::vector<std::unique_ptr<Program>> programs = build(files_.wrong, limits_);
  std::vector<Test> tests = own_.tests;
  std::vector<Message> faults;
  for (std::size_t i = 0; i < programs.size(); ++i) {
    const Attempt& attempt = files_.wrong[i];
    if (const Message fault = fault_of(programs[i].get()); !fault.empty()) {
      note(at_path(attempt.file, message("package.skipped", fault)));
      continue;
    }
    // A wrong answer shows soonest on small tests, and any other fault on large ones.
    const bool answers_wrongly = attempt.file.starts_with("submissions/wrong_answer/");
    std::ranges::stable_sort(tests, [&](const Test& one, const Test& other) {
      return answers_wrongly ? one.extent < other.extent : other.extent < one.extent;
    });
    const Trials trials = try_until_failure(*programs[i], tests, context_.workers);
    if (!trials.is_judged) throw Failure(at_file(attempt, trials.failure));
    if (trials.failure.empty() && !tests.empty()) {
      const bool has_other_limits = options_.seconds || options_.memory_mib || options_.output_mib;
      if (answers_wrongly || !has_other_limits) faults.push_back(at_file(attempt, message("package.passes")));
      note(at_path(attempt.file, message("package.passes-with-limits")));
    }
    wrong_.push_back(std::move(programs[i]));
  }
  if (!faults.empty()) throw Failure(list_of(faults, " | "));
}

std::pair<std::string, Validity> Package::validated(std::string_view text) const {
  std::string plain = with_plain_lines(text, /*trims=*/true);
  const Validity validity = validators_.validate(plain, files_.arguments);
  if (validity.verdict != Verdict::kInvalid) return {std::move(plain), validity};
  // An editor may have left empty lines at the end; and in some problems a space at a line's end means something.
  for (const std::string& other :
       {plain.substr(0, plain.find_last_not_of('\n') + 2), with_plain_lines(text, /*trims=*/false)}) {
    if (other != plain && validators_.validate(other, files_.arguments).verdict == Verdict::kValid) return {other, {}};
  }
  return {std::move(plain), validity};
}

Message Package::solve(const std::string& input, std::string& output) const {
  const auto keep_output = [&](std::string_view printed, RunResult& /*run*/) { output = printed; };
  const RunResult run = accepted_->try_on({.input = [&] { return input; }, .judge = keep_output});
  if (run.verdict == Verdict::kAc) return {};
  return message("package.accepted-fails", name_of(run.verdict));
}

Text Package::keep(std::string_view text) {
  const std::string path = fmt::format("{}/{}", kept_.path(), kept_count_++);
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!file || !write_all(file.get(), text)) throw Failure(at_path(path, message("file.unwritable", describe_errno())));
  return [path] { return read_required_file(path); };
}

/// With no `answer`, any output is right.
Test Package::make_test(std::string name, const Text& input, const Text& answer,
                        const ValidatorArguments& arguments) const {
  const auto judge = [this, input, answer, &arguments](std::string_view output, RunResult& run) {
    if (answer) validators_.judge(input, answer(), arguments.output, output, run);
  };
  const std::uint64_t answer_hash = answer ? hash_of(answer(), validators_.hash()) : 0;
  const std::string text = input();
  return {.name = std::move(name),
          .input = input,
          .answer = answer,
          .judge = judge,
          .key = fmt::format("{} {} {}", hash_of(text), answer_hash, arguments.output),
          .extent = {.duration = static_cast<int>(text.size())}};
}

std::string with_plain_lines(std::string_view text, bool trims) {
  std::string plain;
  plain.reserve(text.size() + 1);
  while (!text.empty()) {
    const auto* const end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    plain.append(trims ? line.substr(0, line.find_last_not_of(" \t") + 1) : line) += '\n';
  }
  return plain;
}

}  // namespace gridrun
