#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/text/message.hpp"

struct archive;

namespace gridrun {

class ArchiveLibrary;

/// Some of a file's bytes.
struct ByteRange {
  int descriptor = -1;
  std::int64_t offset = 0;
  std::int64_t size = 0;
};

/// The number of entries that a zip gives at its end, if that is more than 65,535; otherwise 0. libarchive does not
/// tell it, and takes seconds to count a million.
std::int64_t large_entry_count(ByteRange zip);

/// Steps through the entries of one archive, whose format is known by its content. A zip is read by its central
/// directory.
class ArchiveReader {
 public:
  enum class Type : std::uint8_t { kFile, kFolder, kLink, kOther };

  struct Header {
    std::string name;  // in whatever encoding the archive has
    Type type = Type::kFile;
    std::int64_t size = 0;
    bool encrypted = false;
  };

  explicit ArchiveReader(ByteRange bytes);
  ArchiveReader(const ArchiveReader&) = delete;
  ArchiveReader& operator=(const ArchiveReader&) = delete;
  ~ArchiveReader();

  /// Empty after the last entry, or at a fault.
  std::optional<Header> next();

  /// Writes the current entry at `target`, and no more than its size. Returns what went wrong with it, if anything.
  /// Throws Failure if the target cannot be written.
  Message unpack(ByteRange target);

  /// Known once there has been an entry.
  [[nodiscard]] bool is_zip() const;

  /// Why the entries stopped early.
  [[nodiscard]] const Message& fault() const { return fault_; }

 private:
  [[nodiscard]] std::string last_error() const;
  std::int64_t read_block(const void** block);
  std::int64_t seek(std::int64_t offset, int whence);

  const ArchiveLibrary& library_;
  ByteRange bytes_;
  std::int64_t position_ = 0;
  std::vector<char> block_;
  std::int64_t block_start_ = 0;
  std::vector<char> unpacked_;
  archive* archive_;
  bool empty_ = false;
  Message fault_;
};

}  // namespace gridrun
