#pragma once

// From a class's inputs to each submitter's cases and verdicts.

#include "batch/grading/checked_class.hpp"
#include "batch/run/answer_files.hpp"
#include "core/cases/checked_file.hpp"

namespace gridrun {

struct ClassToCheck {
  const Plan& plan;
  CheckPolicy policy;
  bool keep_setups = false;
  std::int64_t most_cases = 0;  // of one submitter
  CaseSelector& selector;
};

/// Adds the plan's submitters to `checked`, with their files, and unless it is a dry run, their cases. Returns how many
/// files were skipped.
std::int64_t check_cases(const ClassToCheck& job, CheckedClass& checked, const Context& context);

}  // namespace gridrun
