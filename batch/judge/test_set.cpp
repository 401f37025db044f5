#include "batch/judge/test_set.hpp"

#include "batch/intake/neighbours.hpp"
#include "batch/intake/no_inputs.hpp"
#include "batch/runner/checked_file.hpp"
#include "batch/runner/in_order.hpp"
#include "batch/system/hash.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

TestSet built_in_suite(const Context& context) {
  if (!context.game) throw Failure("usage.which-game");
  const SuitePlan plan(*context.game, kDefaultSeed);
  return {*context.game, generate_suite(plan, 0, plan.count(), context)};
}

/// Why the case cannot be a test; or nothing.
Message fault_of(const CaseRecord& one, const File& file) {
  if (one.error) return at_line(one.path, one.error->line, one.error->message);
  if (one.verdict == Verdict::kMissing) return at_path(file.path, list_of(one.notes));
  if (one.verdict != Verdict::kWa) return {};
  return at_path(file.display_path() + one.name.substr(one.file.size()),
                 message("tests.wrong-answer", one.claimed.value_or(""), to_string(one.answer.value())));
}

}  // namespace

std::string TestSet::hash() const {
  std::uint64_t hash = 0;
  for (const TestCase& test : tests) hash = hash_of(to_string(test.setup), hash_of(test.name, hash));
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
  std::optional<Game> game = context.game;
  std::vector<TestCase> tests;
  std::vector<Message> faults;
  const auto read = [&](std::span<const CaseFile> inputs) {
    return check_files(inputs, {}, any_game, /*keep_setups=*/true);
  };
  const auto keep = [&](const CaseFile& pair, const CheckedFile& checked) {
    for (std::size_t index = 0; index < checked.answered().record_count(); ++index) {
      CaseRecord one;
      checked.fill(one, index);
      if (Message fault = fault_of(one, *pair.input); !fault.empty()) faults.push_back(std::move(fault));
      if (one.error) continue;
      if (!game) game = one.game;
      if (one.game == game) {
        tests.push_back({one.name, checked.answered().setups[index], *one.answer});
      } else if (!context.game) {
        throw Failure(at_path(folder, message("tests.both-games")));
      }
    }
  };
  for_each_in_order(context.workers, files.inputs, {kInputsPerTask}, read, keep);

  if (!faults.empty()) {
    const std::size_t count = faults.size();
    faults.resize(std::min<std::size_t>(count, 5));
    throw Failure("tests.invalid", count, list_of(faults, " | "));
  }
  if (tests.empty() && !files.inputs.empty() && game) {
    throw Failure(at_path(folder, message("tests.none-of-game", name_of(*game))));
  }
  if (tests.empty()) fail_for_lack_of_inputs({folder});
  return {*game, std::move(tests)};
}

}  // namespace gridrun
