#pragma once

#include <fcntl.h>

#include "batch/system/read_buffer.hpp"
#include "core/pairing/file.hpp"

namespace gridrun {

Content read_whole(const File& file, ReadBuffer& buffer);
/// No more than kStartBytes. It must not be a stream.
Content read_start(const File& file, ReadBuffer& buffer);

}  // namespace gridrun
