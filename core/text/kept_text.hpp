#pragma once

#include <algorithm>
#include <initializer_list>
#include <memory_resource>
#include <string_view>

namespace gridrun {

/// A copy of the pieces, end to end, that lasts as long as `memory`. A NUL follows it.
inline std::string_view copy_into(std::pmr::monotonic_buffer_resource& memory,
                                  std::initializer_list<std::string_view> pieces) {
  std::size_t size = 0;
  for (const std::string_view piece : pieces) size += piece.size();
  char* const kept = static_cast<char*>(memory.allocate(size + 1, 1));
  char* end = kept;
  for (const std::string_view piece : pieces) end = std::copy(piece.begin(), piece.end(), end);
  *end = '\0';
  return {kept, size};
}

}  // namespace gridrun
