#pragma once

#include <span>

#include "batch/grading/checked_class.hpp"

namespace gridrun {

/// Sets each submitter's mark; and under --strength, which mistakes are catchable and which cases add nothing.
/// Throws Failure if none is catchable.
void score_class(CheckedClass& checked);

/// What a mistake earns, from 0 to 1, if a case of this size catches it.
double credit_for(const MistakeRecord& mistake, int size);

/// The score out of 100, from the credit for each of the mistakes.
double weighted_score(std::span<const MistakeRecord> mistakes, std::span<const double> credits);

}  // namespace gridrun
