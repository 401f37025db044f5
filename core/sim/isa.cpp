#include "core/sim/isa.hpp"

namespace gridrun {

std::vector<Isa> available_isas() {
  std::vector<Isa> isas{Isa::kPortable};
#ifdef GRIDRUN_X86_KERNELS
  // These are the features that Highway switches on for each of its targets. Asking Highway itself would mean
  // linking its shared library, which adds 4 ms to every start.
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
#endif
  return isas;
}

Isa best_isa() {
  static const Isa best = available_isas().back();
  return best;
}

}  // namespace gridrun
