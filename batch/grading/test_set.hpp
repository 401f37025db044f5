#pragma once

// Tests: generated, read from a folder, and written to one.

#include <span>
#include <string>
#include <vector>

#include "batch/run/context.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {

/// A case with its right answer, under the name that it is shown by.
struct TestCase {
  std::string name;
  AnySetup setup;
  AnyAnswer answer;
  Goal goal;  // if it was generated
  double weight = 1;
};

/// `001.in` for the first of up to 999, and so on.
std::string test_name(std::size_t index, std::size_t count);

/// The plan's cases from `first` up to `end`, from small to large.
std::vector<TestCase> generate_suite(const SuitePlan& plan, int first, int end, const Context& context);

/// What programs are graded on. Each answer is the engine's.
struct TestSet {
  std::vector<TestCase> tests;
  std::vector<NoteRecord> skipped;
  bool is_public = false;  // it is the built-in suite
};

std::string hash_of(std::span<const TestCase> tests);

/// The cases of every game under `path`. One that is invalid, or has a wrong answer stored beside it, is skipped if
/// `skip_invalid`. Otherwise, or if no case is left, this throws Failure and names them.
TestSet read_tests(const std::string& path, bool skip_invalid, const Context& context);

/// The inputs of --given, which must all be right.
std::vector<TestCase> read_given(std::span<const std::string> paths, const Context& context);

std::vector<AnySetup> setups_of(std::span<const TestCase> tests);

/// As read_tests(), for one game, which is the context's or the only one there; or with no `path`, the built-in suite.
TestSet load_tests(const std::string& path, bool skip_invalid, const Context& context);

/// Writes a folder of tests: NNN.in, NNN.out and index.tsv. Each member throws Failure if it would have to replace a
/// file with other content, unless `force`.
class SuiteWriter {
 public:
  SuiteWriter(const std::string& folder, bool force, std::size_t count);

  /// Writes the next cases, each with the purpose that the index gives for it. Nothing is written if any of them would
  /// be refused, so that no input is left beside another's answer. The index follows the last of the `count`.
  void write(std::span<const TestCase> cases, std::span<const std::string> purposes, const Workers& workers);

 private:
  std::string folder_;
  bool force_;
  std::size_t left_;
  std::string index_ = "name\tfirst line\tpurpose\n";
};

}  // namespace gridrun
