#pragma once

#include <cstddef>
#include <string_view>

#include "core/text/message.hpp"

namespace gridrun {

/// So much of a file tells what it holds: several times the largest case, however it is spaced.
inline constexpr std::size_t kStartBytes = std::size_t{256} << 10;

/// A file's content, or why there is none. The bytes last until their buffer's next read.
struct Content {
  std::string_view bytes;
  Message fault;
  bool system_fault = false;  // the system refused, so the file itself may be sound
  bool has_more = false;      // the bytes are a window on the file, which goes on
};

}  // namespace gridrun
