#pragma once

#include "batch/grading/program_pool.hpp"
#include "batch/programs/hunt/hunter.hpp"

namespace gridrun {

/// The tests that come from one file.
struct TestFile {
  std::string_view name;
  std::span<const Test> tests;
};

std::vector<TestFile> files_of(std::span<const Test> tests);

struct GradingJob {
  Problem& problem;
  const TestSet& set;
  std::vector<TestFile> test_files;
  ProgramPool& pool;
  bool all_or_nothing = false;
  const HuntPlan* hunt = nullptr;  // null without --hunt
  std::optional<int> stop_after;   // so many failed tests, the rest are not run
  const Context& context;
};

/// Grades each of the hand-in's attempts. It has no mark yet.
Submitter grade_hand_in(const HandIn& hand_in, const GradingJob& job);

}  // namespace gridrun
