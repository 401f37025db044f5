#pragma once

#include "batch/course/hand_in.hpp"

namespace gridrun {

/// Gives a use to each file that is no source. Outputs stand in for a program, if the hand-in has none.
void find_outputs(HandIn& hand_in, std::span<const std::string_view> test_files);

}  // namespace gridrun
