#pragma once

#include <fcntl.h>

#include <span>
#include <vector>

#include "batch/system/read_buffer.hpp"
#include "batch/system/read_ring.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

Content read_whole(const File& file, ReadBuffer& buffer);
/// Its CRC-32, given what read_whole() gave. That is the same on disk as in an archive, even if it is not unpacked.
std::uint32_t checksum_of(const File& file, const Content& content);

/// No more than kStartBytes. It must not be a stream.
Content read_start(const File& file, ReadBuffer& buffer);

/// Files that one thread is about to work on. Those that can be are read many at once, which costs less than one by
/// one. The memory is the thread's, so a thread may have only one batch at a time.
class FileBatch {
 public:
  /// `files` must outlast it. With `only_small`, a file of over kStartBytes is a fault.
  explicit FileBatch(std::span<const File* const> files, bool only_small = false)
      : files_(files), only_small_(only_small) {}

  /// The bytes last until the next read. A file that is asked for out of order is read again.
  Content read(const File& file);
  Content read_start(const File& file);

 private:
  [[nodiscard]] ReadBuffer& buffer() const;
  std::string_view read_already(const File& file);
  void read_ahead();

  std::span<const File* const> files_;
  bool only_small_;
  std::vector<ReadRing::Request> requests_;  // of an archive's entries, only the stored bytes
  std::size_t first_read_ = 0;               // the file of the first request
  std::size_t next_ = 0;
};

inline constexpr std::string_view kZipEntrySignature = "PK\3\4";

/// A number as a zip has it, with its lowest byte first.
inline std::int64_t zip_number(std::string_view bytes, std::size_t place, int size) {
  std::int64_t number = 0;
  while (size-- > 0) number = number << 8 | static_cast<unsigned char>(bytes[place + size]);
  return number;
}

}  // namespace gridrun
