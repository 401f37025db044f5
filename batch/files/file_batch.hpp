#pragma once

#include <span>
#include <vector>

#include "batch/files/read_file.hpp"
#include "batch/system/read_ring.hpp"

namespace gridrun {

/// Files that one thread is about to work on. Those that can be are read many at once, which costs less than one by
/// one. The memory is the thread's, so a thread may have only one batch at a time.
class FileBatch {
 public:
  /// `files` must outlast it.
  explicit FileBatch(std::span<const File* const> files) : files_(files) {}

  /// The bytes last until the next read. A file that is asked for out of order is read again.
  Content read(const File& file);
  Content read_start(const File& file);

 private:
  std::string_view read_already(const File& file);
  void read_ahead();

  std::span<const File* const> files_;
  std::vector<ReadRing::Request> requests_;
  std::size_t first_read_ = 0;  // the file of the first request
  std::size_t next_ = 0;
};

}  // namespace gridrun
