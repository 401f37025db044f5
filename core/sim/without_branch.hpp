#pragma once

#include "core/sim/geometry.hpp"

namespace gridrun {

/// The same value, in a register, with the compiler made to forget how it was worked out.
template <class Value>
Value opaque(Value value) {
  asm volatile("" : "+r"(value));
  return value;
}

/// `condition ? yes : no`, as a conditional move, for a condition that cannot be predicted. g++ would otherwise merge
/// several in a row into branches.
inline Index without_branch(bool condition, Index yes, Index no) {
  return opaque(__builtin_expect_with_probability(static_cast<long>(condition), 1, 0.5) != 0 ? yes : no);
}

}  // namespace gridrun
