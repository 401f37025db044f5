#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridrun {

/// XXH3, which is the same on every machine and in every version. It is not cryptographic.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t seed = 0);

/// Sixteen hexadecimal digits.
void write_hash(std::uint64_t hash, std::string& text);

}  // namespace gridrun
