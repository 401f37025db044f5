#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace gridrun {

/// The instruction sets that the engines are compiled for, slowest first.
enum class Isa : std::uint8_t { kPortable, kSse4, kAvx2, kAvx512 };

inline constexpr std::array<std::string_view, 4> kIsaNames{"portable", "sse4", "avx2", "avx512"};

constexpr std::string_view name_of(Isa isa) { return kIsaNames[static_cast<int>(isa)]; }

/// Those that both this build and this processor have, slowest first.
std::vector<Isa> available_isas();

Isa best_isa();

/// Declared for every instruction set, and defined once for each by a game's vector_engine.cpp.
template <class Kernels, Isa Set>
Kernels vector_kernels();

/// Picks the kernels for `isa`, which must be available.
template <class Kernels>
Kernels select_kernels([[maybe_unused]] Isa isa, Kernels portable) {
#ifdef GRIDRUN_X86_KERNELS
  switch (isa) {
    case Isa::kSse4: return vector_kernels<Kernels, Isa::kSse4>();
    case Isa::kAvx2: return vector_kernels<Kernels, Isa::kAvx2>();
    case Isa::kAvx512: return vector_kernels<Kernels, Isa::kAvx512>();
    case Isa::kPortable: break;
  }
#endif
  return portable;
}

}  // namespace gridrun
