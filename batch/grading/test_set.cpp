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
  if (one.verdict == Verdict::kMissing || one.verdict == Verdict::kJe) return at_path(file.path, list_of(one.notes));
  if (one.verdict != Verdict::kWa) return {};
  return at_path(file.display_path() + one.name.substr(one.file.size()),
                 message("tests.wrong-answer", one.claimed.value_or(""), one.answer_text()));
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

std::vector<Test> tests_of(std::vector<TestCase> cases, Judge judge) {
  std::vector<Test> tests;
  tests.reserve(cases.size());
  for (TestCase& one : cases)
    tests.push_back(game_test(std::move(one.name), std::make_shared<AnySetup>(one.setup), one.answer, judge));
  return tests;
}

std::string hash_of(std::span<const Test> tests) {
  std::uint64_t hash = 0;
  for (const Test& test : tests) hash = hash_of(test.key, hash_of(test.name, hash));
  std::string text;
  write_hash(hash, text);
  return text;
}

void BadTests::add(std::string_view name, const Message& fault) {
  constexpr std::size_t kMostNamed = 5;
  if (faults_.size() < kMostNamed) faults_.push_back(fault);
  notes_.push_back({.name = std::string(name), .message = message("tests.skipped", fault)});
}

std::vector<NoteRecord> BadTests::settle(bool skip_invalid, std::size_t good_tests) const {
  if (!faults_.empty() && (!skip_invalid || good_tests == 0))
    throw Failure("tests.invalid", notes_.size(), list_of(faults_, " | "));
  return notes_;
}

// The tests may be a whole class's download, in which each submitter's answers are for their own inputs.
TestFiles::TestFiles(const std::string& path, Problem& problem, const Context& context, BadTests& bad)
    : plan(plan_inputs(
          {{path}, "", Course(), {}, context.workers.as_function(), /*is_teachers=*/true, problem.reexamine()})) {
  for (const HandIn& hand_in : plan.hand_ins) inputs.insert(inputs.end(), hand_in.inputs.begin(), hand_in.inputs.end());
  std::ranges::sort(inputs, {}, &CaseFile::input);
  for (const File& file : plan.listing.files()) {
    const bool is_input = std::ranges::binary_search(inputs, &file, {}, &CaseFile::input);
    if (file.kind == File::Kind::kLink && !is_input) bad.add(file.name, at_path(file.path, message("file.link")));
  }
}

std::vector<CheckedCase> read_cases(const std::string& path, Problem& problem, const Context& context, BadTests& bad) {
  const TestFiles files(path, problem, context, bad);
  std::vector<CheckedCase> cases;
  problem.check(files.inputs, {.takes_any_game = true}, /*keeps_inputs=*/true,
                [&](const CaseFile& pair, CheckedCase one, const Message& /*doubt*/) {
                  if (const Message fault = fault_of(one, *pair.input); !fault.empty()) return bad.add(one.name, fault);
                  cases.push_back(std::move(one));
                });
  context.progress.done = 0;
  return cases;
}

std::vector<CheckedCase> read_given(std::span<const std::string> paths, Problem& problem, const Context& context) {
  std::vector<CheckedCase> given;
  for (const std::string& path : paths) {
    BadTests bad;
    std::ranges::move(read_cases(path, problem, context, bad), std::back_inserter(given));
    static_cast<void>(bad.settle(/*skip_invalid=*/false, given.size()));
  }
  return given;
}

SuiteWriter::SuiteWriter(const std::string& folder, bool force, std::size_t count)
    : folder_(folder + (folder.ends_with('/') ? "" : "/")), force_(force), left_(count) {}

void SuiteWriter::write(std::span<const Test> cases, std::span<const std::string> purposes, const Workers& workers) {
  std::vector<std::pair<std::string, std::string>> files;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string input = cases[i].input();
    files.emplace_back(folder_ + cases[i].name, input);
    files.emplace_back(folder_ + answer_name_for(cases[i].name), cases[i].answer());
    index_ += fmt::format("{}\t{}\t{}\n", cases[i].name, escaped(excerpt(input.substr(0, input.find('\n')), 100)),
                          escaped(purposes[i]));
  }
  left_ -= cases.size();
  if (left_ == 0) files.emplace_back(folder_ + kSuiteIndex, index_);

  for (const auto& [path, content] : files) {
    if (!force_ && holds_other_content(path, content)) throw Failure(describe_kept(path));
  }
  workers.for_each(files.size(), [&](std::size_t i) {
    const auto& [path, content] = files[i];
    if (!write_file(path, content, force_ ? Existing::kReplace : Existing::kKeep)) throw Failure(describe_kept(path));
  });
}

}  // namespace gridrun
