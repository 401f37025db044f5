#pragma once

// The directory of an ordinary zip. minizip finds it, and its records are read in place, since minizip reads them a
// byte at a time. Any other zip is left to libarchive, which knows more forms.

#include <memory_resource>
#include <vector>

#include "batch/run/files/archive_header.hpp"
#include "batch/run/files/file_store.hpp"

namespace gridrun {

class ZipDirectory {
 public:
  /// Reads no entry if there are more than `most_entries`.
  ZipDirectory(ByteRange archive, std::int64_t most_entries);

  /// As the archive's end gives it; or 0.
  [[nodiscard]] std::int64_t claimed_entries() const { return claimed_entries_; }
  /// Such a zip must not go to libarchive either, which would read the zip that is stored inside it.
  [[nodiscard]] bool is_cut_off() const { return is_cut_off_; }
  /// None unless it is a sound zip, and all its entries are stored or deflated under plain names.
  [[nodiscard]] const std::vector<ArchiveHeader>& headers() const { return headers_; }

 private:
  [[nodiscard]] bool read_records(ByteRange archive, std::int64_t start);

  bool is_cut_off_ = false;
  std::int64_t claimed_entries_ = 0;
  std::vector<ArchiveHeader> headers_;
  std::pmr::monotonic_buffer_resource names_;
};

}  // namespace gridrun
