#pragma once

// Limits that gridrun was started with, as by `ulimit`, and that it cannot raise for a program.

#include "batch/results/records.hpp"

namespace gridrun {

/// The first that could be why a build or a run has this verdict; or empty.
Message inherited_limit_behind(Verdict verdict, const Limits& limits);

}  // namespace gridrun
