#include "core/games/plain_reader.hpp"

#include "core/sim/isa.hpp"

namespace gridrun {

PlainReader plain_reader_for(Isa isa) {
  return select_kernels(without_avx512(isa), PlainReader{read_plain_case<PortableClassifier>});
}

}  // namespace gridrun
