#pragma once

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

}  // namespace gridrun
