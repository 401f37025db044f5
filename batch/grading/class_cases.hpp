#pragma once

// From a class's inputs to each submitter's cases and verdicts.

#include "batch/course/plan.hpp"
#include "batch/grading/problem.hpp"
#include "batch/results/results.hpp"
#include "batch/run/context.hpp"
#include "core/cases/checked_file.hpp"

namespace gridrun {

struct ClassToCheck {
  const Plan& plan;
  Problem& problem;
  CheckPolicy policy;
  bool keeps_inputs = false;
  std::int64_t most_cases = 0;  // of one submitter
  CaseSelector& selector;
};

/// Adds the plan's submitters to `checked`, with their files, and unless it is a dry run, their cases.
void check_cases(const ClassToCheck& job, Results& checked, const Context& context);

/// The one that was asked for, or else that of most submitters' cases; none in a tie.
std::optional<Game> game_of_class(const Results& checked);

}  // namespace gridrun
