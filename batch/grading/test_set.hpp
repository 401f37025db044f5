#pragma once

#include <span>
#include <string>
#include <vector>

#include "batch/grading/generated_suite.hpp"

namespace gridrun {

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

}  // namespace gridrun
