#include "batch/run/files/folder_reader.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <vector>

#include "batch/system/descriptor.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/case_names.hpp"

namespace gridrun {
namespace {

FolderEntry::Type type_in(int folder, const dirent64& entry, bool follow_links) {
  using Type = FolderEntry::Type;
  unsigned type = entry.d_type;
  struct stat status{};
  if (type == DT_UNKNOWN && fstatat(folder, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
    type = IFTODT(status.st_mode);
  if ((type == DT_LNK && follow_links && !is_skipped_part(entry.d_name)) || type == DT_UNKNOWN) {
    // A dangling link is listed as a file, and fails when it is read.
    type = fstatat(folder, entry.d_name, &status, 0) == 0 ? IFTODT(status.st_mode) : unsigned{DT_REG};
    if (type == DT_DIR) return Type::kLink;
  }
  return type == DT_REG ? Type::kFile : type == DT_DIR ? Type::kFolder : type == DT_LNK ? Type::kLink : Type::kOther;
}

}  // namespace

Message read_folder(int parent, const char* path, bool follow_links,
                    const std::function<void(std::span<const FolderEntry>)>& take) {
  const Descriptor folder(openat(parent, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) return message("file.unreadable", describe_errno());
  alignas(dirent64) std::array<char, std::size_t{16} << 10> block;
  std::vector<FolderEntry> entries;
  while (const ssize_t size = getdents64(folder.get(), block.data(), block.size())) {
    if (size < 0) return message("file.unlistable", describe_errno());
    entries.clear();
    for (ssize_t at = 0; at < size;) {
      const auto* const entry = reinterpret_cast<const dirent64*>(block.data() + at);
      at += entry->d_reclen;
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") entries.push_back({name, type_in(folder.get(), *entry, follow_links)});
    }
    take(entries);
  }
  return {};
}

}  // namespace gridrun
