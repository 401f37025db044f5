#pragma once

// An entry of a zip stays in the archive until it is read, so that each thread inflates its own.

#include <cstdint>

#include "batch/system/read_buffer.hpp"

namespace gridrun {

struct Packing {
  enum class Method : std::uint8_t { kUnpacked, kStored, kDeflated };

  std::uint32_t size = 0;
  std::uint32_t crc = 0;
  Method method = Method::kUnpacked;
};

/// The entry whose packed bytes are at `offset`, and which should unpack to `size` bytes.
Content read_packed(int descriptor, std::int64_t offset, std::size_t size, Packing packing, ReadBuffer& buffer);

}  // namespace gridrun
