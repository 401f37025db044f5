#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "core/text/message.hpp"

namespace gridrun {

struct FolderEntry {
  enum class Type : std::uint8_t { kFile, kFolder, kLink, kOther };

  std::string_view name;  // a NUL follows it
  Type type = Type::kFile;
};

/// Gives `take` the entries of the folder at `path` in `parent`, some at a time, and returns why there may be more.
/// With `follow_links`, a link counts as the file that it leads to; but one to a folder could lead in a circle, and
/// stays a link.
Message read_folder(int parent, const char* path, bool follow_links,
                    const std::function<void(std::span<const FolderEntry>)>& take);

}  // namespace gridrun
