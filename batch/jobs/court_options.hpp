#pragma once

#include <memory>
#include <string>
#include <vector>

#include "batch/jobs/context.hpp"

namespace gridrun {

struct Court;

/// How programs are built and run, for `grade` and `hunt` alike.
struct CourtOptions {
  Limits limits;
  std::string config;
  bool no_sandbox = false;
};

/// No program will see the `hidden` paths. Throws Failure if the sandbox cannot start.
std::unique_ptr<Court> open_court(const CourtOptions& options, std::vector<std::string> hidden, const Context& context);

}  // namespace gridrun
