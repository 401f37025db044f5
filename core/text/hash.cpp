#include "core/text/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace gridrun {

std::uint64_t hash_of(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

void write_hash(std::uint64_t hash, std::string& text) {
  text.resize(16);
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash >>= 4) *digit = "0123456789abcdef"[hash & 15];
}

}  // namespace gridrun
