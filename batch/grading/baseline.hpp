#pragma once

#include "batch/grading/checked_class.hpp"
#include "batch/run/workers.hpp"

namespace gridrun {

/// Sets the baseline of a class that has been marked by strength: what random inputs score under the same rules. A
/// shard has none. Results of another catalogue keep the one that they were saved with.
void find_baseline(CheckedClass& checked, const Workers& workers);

}  // namespace gridrun
