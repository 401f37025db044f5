#pragma once

#include <array>
#include <string_view>

#include "gridrun/solve.hpp"

namespace gridrun {

inline constexpr std::array<std::string_view, 5> kIsaNames{"portable", "sse4", "avx2", "avx512", "neon"};

constexpr std::string_view name_of(Isa isa) { return kIsaNames[static_cast<int>(isa)]; }

bool is_available(Isa isa);
inline Isa best_isa() { return available_isas().back(); }

/// For code that gains nothing from 512 bits.
constexpr Isa without_avx512(Isa isa) { return isa == Isa::kAvx512 ? Isa::kAvx2 : isa; }

/// Declared for every instruction set, and defined once for each by a game's vector_engine.cpp.
template <class Kernels, Isa Set>
Kernels vector_kernels();

/// Picks the kernels for `isa`, which must be available.
template <class Kernels>
Kernels select_kernels([[maybe_unused]] Isa isa, Kernels portable) {
#if defined(__x86_64__)
  if (isa == Isa::kSse4) return vector_kernels<Kernels, Isa::kSse4>();
  if (isa == Isa::kAvx2) return vector_kernels<Kernels, Isa::kAvx2>();
  if (isa == Isa::kAvx512) return vector_kernels<Kernels, Isa::kAvx512>();
#elif defined(__aarch64__)
  if (isa == Isa::kNeon) return vector_kernels<Kernels, Isa::kNeon>();
#endif
  return portable;
}

}  // namespace gridrun
