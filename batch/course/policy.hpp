#pragma once

#include "batch/course/course.hpp"
#include "batch/results/records.hpp"

namespace gridrun {

/// Throws Failure, with all the missing options, if the run would upload and has not been told what earns marks, the
/// maximum and the column. How results that are saved were scored can no longer be changed.
void require_policy(const Course& course, const StartRecord& start, bool is_saved = false);

}  // namespace gridrun
