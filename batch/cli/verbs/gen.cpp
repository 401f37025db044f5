#include "batch/cli/verbs/gen.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "batch/grading/test_set.hpp"
#include "batch/system/failure.hpp"
#include "core/testgen/mistake_search.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// A larger suite is made, sorted and written this many cases at a time. Its scale rises from block to block.
constexpr int kBlockSize = 1000;

std::vector<Goal> goals_named(const GenOptions& options, Game game, Judge judge) {
  std::vector<Goal> goals;
  for (const std::string& name : options.situations) {
    goals.push_back({.situation = find_name<int>(situation_names(game), name)});
    if (goals.back().situation) continue;
    throw Failure("usage.no-such-situation", gridrun::quoted(name),
                  fmt::to_string(fmt::join(situation_names(game), ", ")));
  }
  const std::vector<int> least = options.mistakes.empty() ? std::vector<int>() : least_sizes_within(game, {}, judge);
  for (const std::string& name : options.mistakes) {
    goals.push_back({.mistake = require_mistake(game, name)});
    if (least[*goals.back().mistake] == 0) throw Failure("usage.no-mistake-here", name, name_of(judge));
  }
  return goals;
}

std::string purpose_of(Goal goal, Game game) {
  if (goal.mistake) return std::string(mistake_names(game)[*goal.mistake]);
  return goal.situation ? std::string(situation_names(game)[*goal.situation]) : "random";
}

}  // namespace

ExitStatus run_command(const GenOptions& options, const Context& context) {
  const Game game = context.game.value();
  const SuitePlan plan(game, options.seed, options.count, goals_named(options, game, context.rules.judge),
                       context.rules.judge);
  SuiteWriter writer(options.out, options.force, plan.count());
  context.progress.total = plan.count();

  Recorder recorder(context.sink, context.start(Verb::kGen));
  for (int first = 0; first < plan.count(); first += kBlockSize) {
    const std::vector<TestCase> cases =
        generate_suite(plan, first, std::min(first + kBlockSize, plan.count()), context);
    std::vector<std::string> purposes(cases.size());
    std::ranges::transform(cases, purposes.begin(), [&](const TestCase& one) { return purpose_of(one.goal, game); });
    writer.write(cases, purposes, context.workers);
    for (const TestCase& one : cases) {
      recorder.write(CaseRecord{.name = one.name, .file = one.name, .game = game, .answer = one.answer});
    }
    context.progress.done += std::ssize(cases);
  }
  return recorder.finish();
}

}  // namespace gridrun
