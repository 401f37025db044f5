#pragma once

// From a class's files to each submitter's cases and verdicts.

#include <string>
#include <vector>

#include "batch/marking/selection.hpp"
#include "batch/runner/checked_file.hpp"

namespace gridrun {

/// One submitter cannot hold up a class. The limit is lifted where there is no class.
inline constexpr std::int64_t kMaxCasesOfSubmitter = 50'000;

struct ClassToCheck {
  std::vector<std::string> paths;
  std::string only_submitter;
  CheckPolicy policy;
  bool keep_setups = false;
  CaseSelector* selector = nullptr;  // without one every case counts, even one that is handed in twice
};

/// Adds the shard's submitters to `checked`, with their files, and unless it is a dry run, their cases. Returns how
/// many files were skipped. Throws Failure if the class has no input.
std::int64_t check_cases(const ClassToCheck& job, CheckedClass& checked, const Context& context);

}  // namespace gridrun
