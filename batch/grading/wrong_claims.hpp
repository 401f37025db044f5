#pragma once

#include "batch/grading/checked_class.hpp"

namespace gridrun {

/// Adds a note to each wrong claim that is the answer under a mistake, where that is unlikely to be chance.
void suggest_mistakes(CheckedSubmission& submission, Judge judge);

}  // namespace gridrun
