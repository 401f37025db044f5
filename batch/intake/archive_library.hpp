#pragma once

#include <archive.h>
#include <archive_entry.h>

namespace gridrun {

/// The functions of libarchive that gridrun uses. The library and the dozen that it needs add milliseconds to a start,
/// which is a good part of a run of thousands of files, so it is loaded only when a zip is met.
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
  GRIDRUN_LOAD(entry_is_encrypted);
  GRIDRUN_LOAD(entry_pathname);
  GRIDRUN_LOAD(entry_size);
  GRIDRUN_LOAD(error_string);
  GRIDRUN_LOAD(read_data);
  GRIDRUN_LOAD(read_free);
  GRIDRUN_LOAD(read_new);
  GRIDRUN_LOAD(read_next_header);
  GRIDRUN_LOAD(read_open1);
  GRIDRUN_LOAD(read_set_callback_data);
  GRIDRUN_LOAD(read_set_read_callback);
  GRIDRUN_LOAD(read_set_seek_callback);
  GRIDRUN_LOAD(read_support_format_zip_seekable);
#undef GRIDRUN_LOAD
};

}  // namespace gridrun
