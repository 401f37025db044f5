#pragma once

#include <string>
#include <vector>

#include "batch/runner/generated_suite.hpp"

namespace gridrun {

/// What programs are graded on. Each answer is the engine's.
struct TestSet {
  Game game{};
  std::vector<TestCase> tests;

  [[nodiscard]] std::string hash() const;
};

/// The cases under `folder`, or else the built-in suite of the context's game.
/// Throws Failure, naming them, if any is invalid or has a wrong answer stored beside it.
TestSet load_tests(const std::string& folder, const Context& context);

}  // namespace gridrun
