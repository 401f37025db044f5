#pragma once

#include "batch/marking/checked_class.hpp"

namespace gridrun {

/// Sets each submitter's mark; and under --strength, which mistakes are catchable and which cases add nothing.
/// Throws Failure if none is catchable.
void score_class(CheckedClass& checked);

}  // namespace gridrun
