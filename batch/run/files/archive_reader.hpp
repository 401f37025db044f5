#pragma once

struct archive;
#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "batch/run/files/archive_header.hpp"
#include "batch/run/files/file_store.hpp"

namespace gridrun {

/// The functions of libarchive that gridrun uses. The library and the dozen that it needs add milliseconds to a start,
/// which is a good part of a run of thousands of files, so it is loaded only when an archive is met.
/// docs/performance.md gives the price.
class ArchiveLibrary {
 public:
  /// Throws Failure if the library is not installed.
  static const ArchiveLibrary& get();

 private:
  ArchiveLibrary() = default;

  static void* find(const char* name);

 public:
// Naming each function once keeps its symbol and its type from drifting apart.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name that is being declared
#define GRIDRUN_LOAD(name) \
  decltype(&archive_##name) name = reinterpret_cast<decltype(&archive_##name)>(find("archive_" #name))
  // NOLINTEND(bugprone-macro-parentheses)
  GRIDRUN_LOAD(entry_filetype);
  GRIDRUN_LOAD(entry_hardlink);
  GRIDRUN_LOAD(entry_symlink);
  GRIDRUN_LOAD(entry_is_encrypted);
  GRIDRUN_LOAD(entry_pathname);
  GRIDRUN_LOAD(entry_size);
  GRIDRUN_LOAD(error_string);
  GRIDRUN_LOAD(filter_bytes);
  GRIDRUN_LOAD(format);
  GRIDRUN_LOAD(read_data);
  GRIDRUN_LOAD(read_free);
  GRIDRUN_LOAD(read_header_position);
  GRIDRUN_LOAD(read_new);
  GRIDRUN_LOAD(read_next_header);
  GRIDRUN_LOAD(read_open1);
  GRIDRUN_LOAD(read_set_callback_data);
  GRIDRUN_LOAD(read_set_read_callback);
  GRIDRUN_LOAD(read_set_seek_callback);
  GRIDRUN_LOAD(read_support_filter_bzip2);
  GRIDRUN_LOAD(read_support_filter_xz);
  GRIDRUN_LOAD(read_support_format_7zip);
  GRIDRUN_LOAD(read_support_format_tar);
  GRIDRUN_LOAD(read_support_format_zip_seekable);
#undef GRIDRUN_LOAD
};

/// In the C locale libarchive drops Korean names. While one of these lasts, the thread has a locale in which it keeps
/// UTF-8, and passes other bytes through.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(outer_); }

 private:
  locale_t outer_;
};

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
