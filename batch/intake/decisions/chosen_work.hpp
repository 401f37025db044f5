#pragma once

// A decision's `use`: the file, folder or archive that alone is a submitter's work.

#include "batch/intake/hand_in.hpp"

namespace gridrun {

/// Sets the other files aside, and returns true; unless there is no `use`, or it lapses, which is then said in the
/// decision. `attempts` are the programs that all of the files could make.
bool choose_work(HandIn& hand_in, std::span<const Attempt> attempts = {});

/// Once the files have their uses: those that were set aside are no doubt.
void settle_set_aside(HandIn& hand_in);

}  // namespace gridrun
