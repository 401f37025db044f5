#pragma once

#include <string>
#include <vector>

#include "batch/runner/context.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {

/// A case with its right answer, under the name that it is shown by.
struct TestCase {
  std::string name;
  AnySetup setup;
  AnyAnswer answer;
  Goal goal;  // if it was generated
};

/// The plan's cases from `first` up to `end`, from small to large, named `001.in` and so on.
std::vector<TestCase> generate_suite(const SuitePlan& plan, int first, int end, const Context& context);

}  // namespace gridrun
