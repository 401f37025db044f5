#include "batch/grading/generated_suite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/games.hpp"

namespace gridrun {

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

}  // namespace gridrun
