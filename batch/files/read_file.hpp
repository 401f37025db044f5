#pragma once

#include <fcntl.h>

#include "batch/system/read_buffer.hpp"
#include "core/pairing/file.hpp"

namespace gridrun {

Content read_whole(const File& file, ReadBuffer& buffer);
/// Its CRC-32, given what read_whole() gave. That is the same on disk as in an archive, even if it is not unpacked.
std::uint32_t checksum_of(const File& file, const Content& content);

/// No more than kStartBytes. It must not be a stream.
Content read_start(const File& file, ReadBuffer& buffer);

}  // namespace gridrun
