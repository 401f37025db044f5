#pragma once

#include <fcntl.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "batch/system/read_buffer.hpp"

namespace gridrun {

/// A file that was found: on disk, in a zip, or on standard input. What it points to belongs to its Listing.
struct File {
  enum class Kind : std::uint8_t {
    kInFolder,
    kNamed,  // on the command line, and so perhaps a pipe
    kStandardInput,
    kUnpacked,
    kIgnored,       // a pipe or device in a folder, or a zip's entry that no one wants
    kBroken,        // known to be unreadable
    kBrokenFolder,  // a folder or a zip that cannot be read
  };

  std::string_view path;           // as it was reached, for opening and for messages; a NUL follows it
  std::string_view name;           // the NAME of results: composed UTF-8, and unlike every other file's
  std::string_view below;          // the end of the name, below the PATH
  const Message* fault = nullptr;  // of a broken one

  // On disk, `path` from `offset` on is opened in the folder `descriptor`. Unpacked, it is a range of `descriptor`.
  std::int64_t offset = 0;
  std::uint32_t size = 0;
  int descriptor = AT_FDCWD;

  std::uint32_t root = 0;  // which PATH it is from
  Kind kind = Kind::kInFolder;
  bool linked = false;  // a symbolic link in a folder

  [[nodiscard]] bool broken() const { return kind == Kind::kBroken || kind == Kind::kBrokenFolder; }
  [[nodiscard]] bool named() const { return kind == Kind::kNamed || kind == Kind::kStandardInput; }

  Content read(ReadBuffer& buffer) const;

  /// The path as UTF-8.
  [[nodiscard]] std::string display_path() const;
};

}  // namespace gridrun
