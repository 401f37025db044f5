#pragma once

#include <string>

#include "batch/jobs/hunt.hpp"

namespace gridrun {

struct GradeOptions {
  std::string path;
  std::string tests;
  std::string submitter;
  CourtOptions court;
  bool hunt = false;
  Search search{.seconds = 10};
};

/// Grades each submitter's programs, or folder of outputs, on a set of tests.
ExitStatus do_job(const GradeOptions& options, const Context& context);

}  // namespace gridrun
