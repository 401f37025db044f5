#pragma once

#include <string>
#include <vector>

#include "batch/course/course.hpp"
#include "batch/run/context.hpp"

namespace gridrun {

struct ReportCommandOptions {
  std::vector<std::string> paths;
};

/// `report`: yields the records of saved runs as one whole run would have.
ExitStatus run_command(const ReportCommandOptions& options, const Course& course, const Context& context);

}  // namespace gridrun
