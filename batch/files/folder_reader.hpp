#pragma once

#include <string>
#include <vector>

#include "core/text/message.hpp"

namespace gridrun {

/// What one folder holds, in the system's order.
struct FolderEntries {
  enum class Type : std::uint8_t { kFile, kFolder, kLink, kOther };

  std::string names;  // a NUL follows each
  std::vector<Type> types;
  Message fault;          // why there may be more
  std::size_t parts = 1;  // if more, nothing has been read, and each part is to be asked for
};

struct FolderPart {
  std::size_t index = 0;
  std::size_t count = 1;
};

/// Reads the folder at `path` in `parent`. With `follow_links`, a link counts as the file that it leads to, and one to
/// a folder stays a link, since it could lead in a circle.
FolderEntries read_folder(int parent, const char* path, bool follow_links, FolderPart part = {});

}  // namespace gridrun
