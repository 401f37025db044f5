#include "batch/commands/gen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"

namespace gridrun {
namespace {

/// A larger suite is made, sorted and written this many cases at a time. Its scale rises from block to block.
constexpr int kBlockSize = 1000;

std::optional<int> situation_named(AnyGame game, const std::string& name) {
  if (name.empty()) return std::nullopt;
  const auto names = situation_names(game);
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  throw Failure(fmt::format("--situation: \"{}\"; expected one of {}", name, fmt::join(names, ", ")));
}

class SuiteWriter {
 public:
  explicit SuiteWriter(const GenOptions& options)
      : folder_(options.out + (options.out.ends_with('/') ? "" : "/")), force_(options.force) {}

  /// Nothing of a block is written if any of it would be refused, so that no input is left beside another's answer.
  void write(const std::vector<SuiteCase>& cases, const Workers& workers) const {
    for (const SuiteCase& one : cases) {
      check(one.stem + ".in", one.input);
      check(one.stem + ".out", one.answer + '\n');
    }
    workers.for_each(cases.size(), [&](std::size_t i) {
      write(cases[i].stem + ".in", cases[i].input);
      write(cases[i].stem + ".out", cases[i].answer + '\n');
    });
  }

  void check(const std::string& name, std::string_view content) const {
    if (!force_ && holds_other_content(folder_ + name, content)) throw Failure(describe_kept(folder_ + name));
  }

  void write(const std::string& name, std::string_view content) const {
    if (!write_file(folder_ + name, content, force_ ? Existing::kReplace : Existing::kKeep)) {
      throw Failure(describe_kept(folder_ + name));
    }
  }

 private:
  std::string folder_;
  bool force_;
};

}  // namespace

std::vector<SuiteCase> make_suite(const SuitePlan& plan, int first, int end, const Context& context) {
  std::vector<SuiteCase> cases(end - first);
  context.workers.for_each(cases.size(), [&](std::size_t i) {
    const int index = first + static_cast<int>(i);
    const AnySetup setup = plan.make(index);
    cases[i] = {"", plan.goal(index), extent_of(setup), text_of(setup), answer_to(setup, context.play)};
  });
  std::ranges::stable_sort(cases, {}, &SuiteCase::extent);
  const std::size_t digits = std::max<std::size_t>(3, std::to_string(plan.count()).size());
  for (int index = first; index < end; ++index) cases[index - first].stem = fmt::format("{:0{}}", index + 1, digits);
  return cases;
}

ExitStatus run_command(const GenOptions& options, const Context& context) {
  const AnyGame game = context.game.value();
  const SuitePlan plan(game, options.seed, options.count, situation_named(game, options.situation));
  const SuiteWriter writer(options);
  context.progress.total = plan.count();

  Recorder recorder(context.sink, context.start("gen"));
  std::string index = "name\tfirst line\tpurpose\n";
  for (int first = 0; first < plan.count(); first += kBlockSize) {
    const std::vector<SuiteCase> cases = make_suite(plan, first, std::min(first + kBlockSize, plan.count()), context);
    for (const SuiteCase& one : cases) {
      index += fmt::format("{}.in\t{}\t{}\n", one.stem, one.input.substr(0, one.input.find('\n')),
                           one.goal.situation ? situation_names(game)[*one.goal.situation] : "random");
    }
    if (plan.count() <= kBlockSize) writer.check("index.tsv", index);
    writer.write(cases, context.workers);
    for (const SuiteCase& one : cases) {
      recorder.write(CaseRecord{.name = one.stem + ".in",
                                .file = one.stem + ".in",
                                .game = std::string(name_of(game)),
                                .answer = one.answer});
    }
    context.progress.done += std::ssize(cases);
  }
  writer.write("index.tsv", index);
  return recorder.finish();
}

}  // namespace gridrun
