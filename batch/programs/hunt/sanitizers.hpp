#pragma once

#include <string>

#include "batch/programs/hunt/trial.hpp"

namespace gridrun {

/// Where the program goes wrong on a failing input: by the sanitizers, for a language that has them, or else by the
/// trace of its crash. Empty if neither says anything.
std::string trace_of(const Trial& failing, const Attempt& attempt, const JudgeContext& judge);

}  // namespace gridrun
