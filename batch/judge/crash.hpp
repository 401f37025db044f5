#pragma once

#include <string>

#include "batch/judge/program.hpp"

namespace gridrun {

/// Where a program crashes on `input`: from a rebuild with sanitizers if its language has them, and otherwise from the
/// trace in the `errors` that it printed.
std::string diagnose_crash(const Attempt& attempt, const JudgeContext& judge, const AnySetup& input,
                           const std::string& errors);

}  // namespace gridrun
