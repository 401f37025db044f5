#pragma once

#include "core/flat_grid.hpp"

namespace gridrun {

/// `condition ? yes : no`, as a conditional move, for a condition that cannot be predicted. g++ would otherwise merge
/// several in a row into branches. The empty statement only hides the result from it.
inline Index without_branch(bool condition, Index yes, Index no) {
  Index chosen = __builtin_expect_with_probability(static_cast<long>(condition), 1, 0.5) != 0 ? yes : no;
  asm volatile("" : "+r"(chosen));
  return chosen;
}

}  // namespace gridrun
