#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "batch/run/files/archive_header.hpp"
#include "batch/run/files/file_store.hpp"

struct archive;

namespace gridrun {

class ArchiveLibrary;
class GzipStream;

/// Steps through the entries of one archive, whose format is known by its content. A zip is read by its central
/// directory.
class ArchiveReader {
 public:
  explicit ArchiveReader(ByteRange bytes);
  ArchiveReader(const ArchiveReader&) = delete;
  ArchiveReader& operator=(const ArchiveReader&) = delete;
  ~ArchiveReader();

  /// Empty after the last entry, or at a fault. The name lasts until the next call.
  std::optional<ArchiveHeader> next();

  /// Gives `take` the current entry in blocks, and no more than `size` bytes. Returns what went wrong, if anything.
  Message unpack(std::int64_t size, const std::function<void(std::string_view)>& take);

  /// Why the entries stopped early.
  [[nodiscard]] const Message& fault() const { return fault_; }

 private:
  [[nodiscard]] bool lacks_end_blocks() const;
  [[nodiscard]] std::string last_error() const;
  std::int64_t read_block(const void** block);
  std::int64_t seek(std::int64_t offset, int whence);

  const ArchiveLibrary& library_;
  ByteRange bytes_;
  std::int64_t position_ = 0;
  std::unique_ptr<GzipStream> gzip_;
  std::vector<char> block_;
  std::int64_t block_start_ = 0;
  std::vector<char> unpacked_;
  archive* archive_;
  bool empty_ = false;
  Message fault_;
};

}  // namespace gridrun
