#include "batch/grading/test_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/course/plan.hpp"
#include "batch/run/answer_files.hpp"
#include "batch/run/in_order.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "core/cases/case_names.hpp"
#include "core/games/games.hpp"
#include "core/text/hash.hpp"
#include "core/text/table.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// Why the case cannot be a test; or nothing.
Message fault_of(const CheckedCase& one, const File& file) {
  if (one.error) return at_line(one.path, one.error->line, one.error->message);
  if (one.verdict == Verdict::kMissing) return at_path(file.path, list_of(one.notes));
  if (one.verdict != Verdict::kWa) return {};
  return at_path(file.display_path() + one.name.substr(one.file.size()),
                 message("tests.wrong-answer", one.claimed.value_or(""), to_string(one.answer.value())));
}

}  // namespace

std::string test_name(std::size_t index, std::size_t count) {
  return fmt::format("{:0{}}.in", index + 1, std::max<std::size_t>(3, std::to_string(count).size()));
}

std::vector<TestCase> generate_suite(const SuitePlan& plan, int first, int end, const Context& context) {
  std::vector<TestCase> cases(end - first);
  context.workers.for_each(cases.size(), [&](std::size_t i) {
    const int index = first + static_cast<int>(i);
    cases[i].setup = plan.make(index);
    cases[i].answer = answer_to(cases[i].setup, context.rules, context.engine);
    cases[i].goal = plan.goal(index);
  });
  std::ranges::stable_sort(cases, {}, [](const TestCase& one) { return extent_of(one.setup); });
  for (int index = first; index < end; ++index) cases[index - first].name = test_name(index, plan.count());
  return cases;
}

std::string hash_of(std::span<const TestCase> tests) {
  std::uint64_t hash = 0;
  for (const TestCase& test : tests) hash = hash_of(to_string(test.setup), hash_of(test.name, hash));
  std::string text;
  write_hash(hash, text);
  return text;
}

TestSet read_tests(const std::string& path, bool skip_invalid, const Context& context) {
  // The tests may be a whole class's download, in which each submitter's answers are for their own inputs.
  const Plan plan = plan_inputs({{path}, "", Course(), {}, context.workers.as_function(), /*is_teachers=*/true});
  std::vector<CaseFile> files;
  for (const HandIn& hand_in : plan.hand_ins) files.insert(files.end(), hand_in.inputs.begin(), hand_in.inputs.end());
  std::ranges::sort(files, {}, &CaseFile::input);
  Context any_game = context;
  any_game.game.reset();
  TestSet set;
  std::vector<Message> faults;
  const auto skip = [&](std::string_view name, const Message& fault) {
    faults.push_back(fault);
    set.skipped.push_back({.name = std::string(name), .message = message("tests.skipped", fault)});
  };
  for (const File& file : plan.listing.files()) {
    const bool is_input = std::ranges::binary_search(files, &file, {}, &CaseFile::input);
    if (file.kind == File::Kind::kLink && !is_input) skip(file.name, at_path(file.path, message("file.link")));
  }
  const auto read = [&](std::span<const CaseFile> inputs) {
    return check_files(inputs, {}, any_game, /*keep_setups=*/true);
  };
  const auto keep = [&](const CaseFile& pair, const CheckedFile& checked) {
    for (std::size_t index = 0; index < checked.answered().record_count(); ++index) {
      CheckedCase one;
      checked.fill(one, index);
      if (const Message fault = fault_of(one, *pair.input); fault.empty()) {
        set.tests.push_back({one.name, *one.input, *one.answer});
      } else {
        skip(one.name, fault);
      }
    }
  };
  for_each_in_order(context.workers, files, kInputsPerTask, read, keep);

  if (!faults.empty() && (!skip_invalid || set.tests.empty())) {
    faults.resize(std::min<std::size_t>(faults.size(), 5));
    throw Failure("tests.invalid", set.skipped.size(), list_of(faults, " | "));
  }
  return set;
}

std::vector<TestCase> read_given(std::span<const std::string> paths, const Context& context) {
  std::vector<TestCase> given;
  for (const std::string& path : paths)
    std::ranges::move(read_tests(path, /*skip_invalid=*/false, context).tests, std::back_inserter(given));
  return given;
}

std::vector<AnySetup> setups_of(std::span<const TestCase> tests) {
  std::vector<AnySetup> setups(tests.size());
  std::ranges::transform(tests, setups.begin(), &TestCase::setup);
  return setups;
}

TestSet load_tests(const std::string& path, bool skip_invalid, const Context& context) {
  if (path.empty()) {
    if (!context.game) throw Failure("usage.which-game");
    const SuitePlan plan(*context.game, kDefaultSeed);
    return {.tests = generate_suite(plan, 0, plan.count(), context), .is_public = true};
  }
  TestSet set = read_tests(path, skip_invalid, context);
  const Game game = context.game.value_or(game_of(set.tests.front().setup));
  const auto others = std::erase_if(set.tests, [&](const TestCase& test) { return game_of(test.setup) != game; });
  if (others > 0 && !context.game) throw Failure(at_path(path, message("tests.both-games")));
  if (set.tests.empty()) throw Failure(at_path(path, message("tests.none-of-game", name_of(game))));
  // `gen` writes the built-in suite, unless it is given a seed. One of its large, random cases shows that.
  if (const SuitePlan plan(game, kDefaultSeed); std::ssize(set.tests) == plan.count()) {
    const std::string last = to_string(plan.make(plan.count() - 1));
    set.is_public = std::ranges::any_of(set.tests, [&](const TestCase& test) { return to_string(test.setup) == last; });
  }
  return set;
}

SuiteWriter::SuiteWriter(const std::string& folder, bool force, std::size_t count)
    : folder_(folder + (folder.ends_with('/') ? "" : "/")), force_(force), left_(count) {}

void SuiteWriter::write(std::span<const TestCase> cases, std::span<const std::string> purposes,
                        const Workers& workers) {
  std::vector<std::pair<std::string, std::string>> files;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string input = to_string(cases[i].setup);
    files.emplace_back(folder_ + cases[i].name, input);
    files.emplace_back(folder_ + answer_name_for(cases[i].name), to_string(cases[i].answer) + '\n');
    index_ += fmt::format("{}\t{}\t{}\n", cases[i].name, input.substr(0, input.find('\n')), escaped(purposes[i]));
  }
  left_ -= cases.size();
  if (left_ == 0) files.emplace_back(folder_ + "index.tsv", index_);

  for (const auto& [path, content] : files) {
    if (!force_ && holds_other_content(path, content)) throw Failure(describe_kept(path));
  }
  workers.for_each(files.size(), [&](std::size_t i) {
    const auto& [path, content] = files[i];
    if (!write_file(path, content, force_ ? Existing::kReplace : Existing::kKeep)) throw Failure(describe_kept(path));
  });
}

}  // namespace gridrun
