#include "batch/commands/gen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "batch/intake/case_names.hpp"
#include "batch/runner/generated_suite.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "core/text/lines.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// A larger suite is made, sorted and written this many cases at a time. Its scale rises from block to block.
constexpr int kBlockSize = 1000;

std::optional<int> situation_named(Game game, const std::string& name) {
  if (name.empty()) return std::nullopt;
  const std::optional<int> situation = find_name<int>(situation_names(game), name);
  if (situation) return situation;
  throw Failure("usage.no-such-situation", gridrun::quoted(name),
                fmt::to_string(fmt::join(situation_names(game), ", ")));
}

class SuiteWriter {
 public:
  explicit SuiteWriter(const GenOptions& options)
      : folder_(options.out + (options.out.ends_with('/') ? "" : "/")), force_(options.force) {}

  /// Nothing of a block is written if any of it would be refused, so that no input is left beside another's answer.
  void write(const std::vector<TestCase>& cases, const Workers& workers) const {
    std::vector<std::pair<std::string, std::string>> files;
    for (const TestCase& one : cases) {
      files.emplace_back(one.name, to_string(one.setup));
      files.emplace_back(answer_name_for(one.name), to_string(one.answer) + '\n');
    }
    for (const auto& [name, content] : files) check(name, content);
    workers.for_each(files.size(), [&](std::size_t i) { write(files[i].first, files[i].second); });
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

ExitStatus run_command(const GenOptions& options, const Context& context) {
  const Game game = context.game.value();
  const SuitePlan plan(game, options.seed, options.count, situation_named(game, options.situation));
  const SuiteWriter writer(options);
  context.progress.total = plan.count();

  Recorder recorder(context.sink, context.start(Verb::kGen));
  std::string index = "name\tfirst line\tpurpose\n";
  for (int first = 0; first < plan.count(); first += kBlockSize) {
    const std::vector<TestCase> cases =
        generate_suite(plan, first, std::min(first + kBlockSize, plan.count()), context);
    for (const TestCase& one : cases) {
      const std::string input = to_string(one.setup);
      index += fmt::format("{}\t{}\t{}\n", one.name, input.substr(0, input.find('\n')),
                           one.goal.situation ? situation_names(game)[*one.goal.situation] : "random");
    }
    if (plan.count() <= kBlockSize) writer.check("index.tsv", index);
    writer.write(cases, context.workers);
    for (const TestCase& one : cases) {
      recorder.write(CaseRecord{.name = one.name, .file = one.name, .game = game, .answer = one.answer});
    }
    context.progress.done += std::ssize(cases);
  }
  writer.write("index.tsv", index);
  return recorder.finish();
}

}  // namespace gridrun
