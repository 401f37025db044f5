#pragma once

// An entry of a zip stays in the archive until it is read, so that each thread inflates its own.

#include <cstdint>

#include "batch/system/read_buffer.hpp"
#include "core/pairing/file.hpp"

namespace gridrun {

/// The entry whose packed bytes are at `offset`, and which should unpack to `size` bytes.
Content read_packed(int descriptor, std::int64_t offset, std::size_t size, Packing packing, ReadBuffer& buffer);

}  // namespace gridrun
