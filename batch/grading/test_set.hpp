#pragma once

// Tests: generated, read from a folder, and written to one.

#include <span>
#include <string>
#include <vector>

#include "batch/course/plan.hpp"
#include "batch/grading/problem.hpp"
#include "batch/run/context.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {

/// A case with its right answer, under the name that it is shown by.
struct TestCase {
  std::string name;
  AnySetup setup;
  AnyAnswer answer;
  Goal goal;  // if it was generated
};

/// `001.in` for the first of up to 999, and so on.
std::string test_name(std::size_t index, std::size_t count);

/// The plan's cases from `first` up to `end`, from small to large.
std::vector<TestCase> generate_suite(const SuitePlan& plan, int first, int end, const Context& context);

std::vector<Test> tests_of(std::vector<TestCase> cases, Judge judge);

std::string hash_of(std::span<const Test> tests);

/// Tests that cannot be trusted. Each is skipped with a note, or else they stop the run.
class BadTests {
 public:
  void add(std::string_view name, const Message& fault);
  /// Returns the notes. Throws Failure, and names the faults, unless they may be skipped and some other tests are good.
  [[nodiscard]] std::vector<NoteRecord> settle(bool skip_invalid, std::size_t good_tests) const;

 private:
  std::vector<NoteRecord> notes_;
  std::vector<Message> faults_;
};

/// The inputs under a path of the teacher's, with their answer files.
struct TestFiles {
  TestFiles(const std::string& path, Problem& problem, const Context& context, BadTests& bad);

  Plan plan;
  std::vector<CaseFile> inputs;  // in name order
};

/// The cases under `path` that are valid, and have no wrong answer stored beside them. The others go to `bad`.
std::vector<CheckedCase> read_cases(const std::string& path, Problem& problem, const Context& context, BadTests& bad);

/// The inputs of --given, which must all be right.
std::vector<CheckedCase> read_given(std::span<const std::string> paths, Problem& problem, const Context& context);

inline constexpr const char* kSuiteIndex = "index.tsv";

/// Writes a folder of tests: NNN.in, NNN.out and index.tsv. Each member throws Failure if it would have to replace a
/// file with other content, unless `force`.
class SuiteWriter {
 public:
  SuiteWriter(const std::string& folder, bool force, std::size_t count);

  /// Writes the next cases, each with the purpose that the index gives for it. Nothing is written if any of them would
  /// be refused, so that no input is left beside another's answer. The index follows the last of the `count`.
  void write(std::span<const Test> cases, std::span<const std::string> purposes, const Workers& workers);

 private:
  std::string folder_;
  bool force_;
  std::size_t left_;
  std::string index_ = "name\tfirst line\tpurpose\n";
};

}  // namespace gridrun
