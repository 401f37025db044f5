#include "batch/judge/test_set.hpp"

#include <fmt/format.h>

#include "batch/commands/gen.hpp"
#include "batch/intake/neighbours.hpp"
#include "batch/intake/no_inputs.hpp"
#include "batch/runner/checked_file.hpp"
#include "batch/system/hash.hpp"

namespace gridrun {
namespace {

TestSet built_in_suite(const Context& context) {
  if (!context.game) throw Failure("which game? Give --game, or --tests DIR");
  TestSet set{*context.game};
  const SuitePlan plan(set.game, kDefaultSeed);
  for (SuiteCase& one : make_suite(plan, 0, plan.count(), context)) {
    set.tests.push_back({one.stem + ".in", std::move(one.input), std::move(one.answer)});
  }
  return set;
}

std::string fault_of(const CaseRecord& one, const File& file) {
  if (one.error) return fmt::format("{}:{}: {}", one.path, one.error->line, one.error->message);
  if (one.verdict == Verdict::kMissing) return fmt::format("{}: {}", file.display_path(), fmt::join(one.notes, "; "));
  if (one.verdict != Verdict::kWa) return "";
  return fmt::format("{}{}: the stored answer is {}, but the right one is {}", file.display_path(),
                     one.name.substr(one.file.size()), one.claimed.value_or(""), one.answer.value_or(""));
}

}  // namespace

std::string TestSet::hash() const {
  std::uint64_t hash = 0;
  for (const InputRecord& test : tests) hash = hash_of(test.input, hash_of(test.name, hash));
  std::string text;
  write_hash(hash, text);
  return text;
}

TestSet load_tests(const std::string& folder, const Context& context) {
  if (folder.empty()) return built_in_suite(context);
  const Listing listing(with_neighbouring_answers({folder}), is_case_name);
  const std::vector<Submitter> everything = find_submitters(listing, attribution_of_cases("tests"));
  const CaseFiles files = everything.empty() ? CaseFiles() : pair_case_files(everything.front());

  // A folder may hold both games, and --game then picks one.
  Context any_game = context;
  any_game.game.reset();
  const CheckOptions options;
  std::optional<AnyGame> game = context.game;
  std::vector<InputRecord> tests;
  std::vector<std::string> faults;
  const auto read = [&](std::span<const CaseFile> inputs) {
    return check_files(inputs, options, any_game, /*keep_texts=*/true);
  };
  const auto keep = [&](const CaseFile& pair, const CheckedFile& checked) {
    for (std::size_t index = 0; index < checked.answered().record_count(); ++index) {
      CaseRecord one;
      checked.fill(one, index);
      if (std::string fault = fault_of(one, *pair.input); !fault.empty()) faults.push_back(std::move(fault));
      if (one.error) continue;
      if (!game) game = game_named(one.game);
      if (one.game == name_of(*game)) {
        tests.push_back({one.name, checked.answered().texts[index], *one.answer});
      } else if (!context.game) {
        throw Failure(folder + ": holds tests of both games; say which with --game");
      }
    }
  };
  context.workers.for_each_in_order(files.inputs, kInputsPerTask, read, keep);

  if (!faults.empty()) {
    const std::size_t count = faults.size();
    faults.resize(std::min<std::size_t>(count, 5));
    throw Failure(fmt::format("nothing was graded, since {} of the tests cannot be trusted: {}", count,
                              fmt::join(faults, " | ")));
  }
  if (tests.empty() && !files.inputs.empty() && game)
    throw Failure(fmt::format("{}: holds no case of {}", folder, name_of(*game)));
  if (tests.empty()) fail_for_lack_of_inputs({folder});
  return {*game, std::move(tests)};
}

}  // namespace gridrun
