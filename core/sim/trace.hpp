#pragma once

// A turn's state as one line of numbers, which a learner's own program can print too.

#include <vector>

#include "core/sim/frame.hpp"

namespace gridrun {

/// The row, the column, and the score or facing; but only the cell of piece 0. What a piece lacks is 0.
std::vector<int> trace_of(const Piece& piece);

/// The turn, and then each piece.
std::vector<int> trace_of(const Frame& frame);

}  // namespace gridrun
