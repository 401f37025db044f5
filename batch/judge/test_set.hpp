#pragma once

#include <string>
#include <vector>

#include "batch/runner/context.hpp"

namespace gridrun {

/// What programs are graded on. Each input is in the judge's exact form, and each answer is the engine's.
struct TestSet {
  AnyGame game;
  std::vector<InputRecord> tests;

  [[nodiscard]] std::string hash() const;
};

/// The cases under `folder`, or else the built-in suite of the context's game.
/// Throws Failure, naming them, if any is invalid or has a wrong answer stored beside it.
TestSet load_tests(const std::string& folder, const Context& context);

}  // namespace gridrun
