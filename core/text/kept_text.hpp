#pragma once

#include <algorithm>
#include <memory_resource>
#include <string_view>

namespace gridrun {

/// A copy that lasts as long as `memory`. A NUL follows it.
inline std::string_view copy_into(std::pmr::monotonic_buffer_resource& memory, std::string_view text) {
  char* const kept = static_cast<char*>(memory.allocate(text.size() + 1, 1));
  *std::ranges::copy(text, kept).out = '\0';
  return {kept, text.size()};
}

}  // namespace gridrun
