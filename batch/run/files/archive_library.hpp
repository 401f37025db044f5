#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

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

}  // namespace gridrun
