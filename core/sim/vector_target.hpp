#pragma once

// For the files that CMake compiles once for each instruction set. It sets HWY_BASELINE_TARGETS and no -m flag, so
// only the code between HWY_BEFORE_NAMESPACE and HWY_AFTER_NAMESPACE uses the wider instructions, and the linker
// cannot hand an AVX copy of a shared inline function to a processor without AVX.

#include <hwy/highway.h>

#include "core/sim/isa.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun {
inline namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Taken from the target that Highway really chose: a silent fallback then fails to link.
inline constexpr Isa kIsa = HWY_TARGET == HWY_AVX3   ? Isa::kAvx512
                            : HWY_TARGET == HWY_AVX2 ? Isa::kAvx2
                            : HWY_TARGET == HWY_SSE4 ? Isa::kSse4
                            : HWY_TARGET == HWY_NEON ? Isa::kNeon
                                                     : Isa::kPortable;

/// `Function`, with all that it calls, compiled for this instruction set.
template <auto Function, class Result, class... Arguments>
[[gnu::flatten]] Result compiled(Arguments... arguments) {
  return Function(arguments...);
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun
HWY_AFTER_NAMESPACE();
