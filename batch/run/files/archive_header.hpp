#pragma once

#include <cstdint>
#include <string_view>

#include "core/cases/file.hpp"

namespace gridrun {

/// What an archive says of one entry.
struct ArchiveHeader {
  enum class Type : std::uint8_t { kFile, kFolder, kLink, kOther };

  std::string_view name;  // in whatever encoding the archive has
  std::int64_t size = 0;
  // Where its bytes are, if it can be read by itself.
  std::int64_t offset = 0;
  Packing packing;

  Type type = Type::kFile;
  bool encrypted = false;
  // Of a link, if the header says: a symbolic one leads from its own folder, and a hard one from the top.
  const char* symbolic_link = nullptr;
  const char* hard_link = nullptr;
};

}  // namespace gridrun
