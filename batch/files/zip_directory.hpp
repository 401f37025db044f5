#pragma once

// The directory of an ordinary zip, through minizip. Any other is left to libarchive, which knows more forms and words
// the faults.

#include <memory_resource>
#include <vector>

#include "batch/files/archive_header.hpp"
#include "batch/files/file_store.hpp"
#include "core/pairing/for_each.hpp"

namespace gridrun {

class ZipDirectory {
 public:
  /// Some entries that follow one another.
  struct Part {
    std::int64_t start = 0;  // in the archive
    std::int64_t end = 0;
    std::vector<ArchiveHeader> headers;
    std::pmr::monotonic_buffer_resource names;
  };

  /// Reads no entry if there are more than `most_entries`.
  ZipDirectory(ByteRange archive, std::int64_t most_entries, const ForEach& for_each);

  /// As the archive's end gives it; or 0.
  [[nodiscard]] std::int64_t claimed_entries() const { return claimed_entries_; }
  /// Such a zip must not go to libarchive either, which would read the zip that is stored inside it.
  [[nodiscard]] bool is_cut_off() const { return is_cut_off_; }
  /// None unless it is a sound zip, and all its entries are stored or deflated under plain names.
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }

 private:
  bool is_cut_off_ = false;
  std::int64_t claimed_entries_ = 0;
  std::vector<Part> parts_;
};

}  // namespace gridrun
