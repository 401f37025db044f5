#pragma once

#include <memory>
#include <string>
#include <vector>

#include "batch/runner/context.hpp"

namespace gridrun {

struct JudgeContext;

/// How programs are built and run, for `grade` and `hunt` alike.
struct JudgeOptions {
  Limits limits;
  std::string config;
  bool no_sandbox = false;
};

/// No program will see the `hidden` paths. Throws Failure if the sandbox cannot start.
std::unique_ptr<JudgeContext> open_judge(const JudgeOptions& options, std::vector<std::string> hidden,
                                         const Context& context);

}  // namespace gridrun
