#pragma once

#include <algorithm>
#include <deque>
#include <initializer_list>
#include <memory>
#include <memory_resource>
#include <string>
#include <string_view>
#include <vector>

#include "batch/system/descriptor.hpp"
#include "core/text/message.hpp"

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

/// Some of a file's bytes.
struct ByteRange {
  int descriptor = -1;
  std::int64_t offset = 0;
  std::int64_t size = 0;
};

/// Owns what listed files point to: their names and faults, the open folders and archives, and unpacked bytes.
class FileStore {
 public:
  /// The pieces, end to end. A NUL follows them.
  std::string_view keep(std::initializer_list<std::string_view> pieces);
  const Message* keep(Message fault) { return &faults_.emplace_back(std::move(fault)); }
  /// Takes it over and returns true, unless too many are open already.
  bool keep_open(Descriptor& descriptor);

  // Unpacked bytes go to a file in memory: nothing is written to disk, and the address space is not used up. Each of
  // these throws Failure if there is no room.

  /// Where the next bytes will go.
  ByteRange end();
  void append(std::string_view bytes);
  /// Makes all that has been appended readable.
  void flush();
  void truncate(std::int64_t size);
  [[nodiscard]] std::int64_t size() const { return written_ + std::ssize(unwritten_); }

 private:
  void write(std::string_view bytes);

  std::unique_ptr<std::pmr::monotonic_buffer_resource> names_ = std::make_unique<std::pmr::monotonic_buffer_resource>();
  std::deque<Message> faults_;
  std::vector<Descriptor> open_;
  Descriptor unpacked_;
  std::int64_t written_ = 0;
  std::string unwritten_;
};

}  // namespace gridrun
