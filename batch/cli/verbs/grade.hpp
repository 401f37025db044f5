#pragma once

#include <string>
#include <vector>

#include "batch/course/course.hpp"
#include "batch/programs/hunt/hunter.hpp"

namespace gridrun {

struct GradeOptions {
  std::string path;
  std::string tests;
  bool skip_invalid = false;
  std::vector<std::string> weights;
  std::string submitter;
  JudgeOptions judge;
  std::optional<int> stop_after;
  bool dry_run = false;
  bool hunt = false;
  Search search{.seconds = 10};
};

/// Grades each submitter's programs, or folder of outputs, on a set of tests.
ExitStatus run_command(const GradeOptions& options, const Course& course, const Context& context);

}  // namespace gridrun
