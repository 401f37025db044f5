#include "core/sim/isa.hpp"

#include <algorithm>
#include <vector>

namespace gridrun {
namespace {

std::vector<Isa> detect_isas() {
  std::vector<Isa> isas{Isa::kPortable};
#if defined(__x86_64__)
  // These are the features that Highway switches on for each of its targets. Asking Highway itself would mean linking
  // its shared library, which slows every start; docs/performance.md gives the price.
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("aes") || !__builtin_cpu_supports("pclmul")) {
    return isas;
  }
  isas.push_back(Isa::kSse4);
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return isas;
  }
  isas.push_back(Isa::kAvx2);
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
    isas.push_back(Isa::kAvx512);
  }
#elif defined(__aarch64__)
  isas.push_back(Isa::kNeon);  // every such processor has it
#endif
  return isas;
}

}  // namespace

std::span<const Isa> available_isas() {
  static const std::vector<Isa> isas = detect_isas();
  return isas;
}

bool is_available(Isa isa) { return std::ranges::count(available_isas(), isa) > 0; }

}  // namespace gridrun
