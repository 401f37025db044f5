#include "batch/files/folder_reader.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <optional>

#include "batch/system/descriptor.hpp"
#include "batch/system/failure.hpp"
#include "core/pairing/file_types.hpp"

namespace gridrun {
namespace {

FolderEntries::Type type_in(int folder, const dirent64& entry, bool follow_links) {
  using Type = FolderEntries::Type;
  unsigned type = entry.d_type;
  struct stat status {};
  if (type == DT_UNKNOWN && fstatat(folder, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
    type = IFTODT(status.st_mode);
  if ((type == DT_LNK && follow_links && !is_skipped_part(entry.d_name)) || type == DT_UNKNOWN) {
    // A dangling link is listed as a file, and fails when it is read.
    type = fstatat(folder, entry.d_name, &status, 0) == 0 ? IFTODT(status.st_mode) : unsigned{DT_REG};
    if (type == DT_DIR) return Type::kLink;
  }
  return type == DT_REG ? Type::kFile : type == DT_DIR ? Type::kFolder : type == DT_LNK ? Type::kLink : Type::kOther;
}

/// ext4 lists a folder in the order of its names' hashes, and a position there is a hash, up to the largest number. So
/// a large one can be read in parts, each a range of those.
std::size_t parts_of(int folder) {
  constexpr off_t kBytesInPart = off_t{64} << 10;
  constexpr off_t kMostParts = 256;
  struct stat status {};
  struct statfs system {};
  if (fstat(folder, &status) != 0 || status.st_size < 4 * kBytesInPart || fstatfs(folder, &system) != 0) return 1;
  const bool by_hash = system.f_type == EXT4_SUPER_MAGIC && lseek(folder, 0, SEEK_END) == INT64_MAX;
  return by_hash ? std::min(status.st_size / kBytesInPart, kMostParts) : 1;
}

off_t start_of(std::size_t index, std::size_t count) {
  return index == count ? INT64_MAX : static_cast<off_t>(INT64_MAX / count * index);
}

/// Of the first entry from there on; or empty.
std::string name_from(int folder, off_t position) {
  dirent64 entry{};
  return lseek(folder, position, SEEK_SET) == position && getdents64(folder, &entry, sizeof entry) > 0 ? entry.d_name
                                                                                                       : "";
}

}  // namespace

FolderEntries read_folder(int parent, const char* path, bool follow_links, FolderPart part) {
  const Descriptor folder(openat(parent, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) return {.fault = message("file.unreadable", describe_errno())};
  if (const std::size_t parts = part.count == 1 ? parts_of(folder.get()) : 1; parts > 1) return {.parts = parts};
  // An entry does not give its own position, only that of the next. So the first may be the next part's.
  const bool is_last = part.index + 1 == part.count;
  const off_t end = start_of(part.index + 1, part.count);
  const std::string next_part = is_last ? "" : name_from(folder.get(), end);
  lseek(folder.get(), start_of(part.index, part.count), SEEK_SET);

  constexpr std::size_t kBlockSize = std::size_t{8} << 10;
  alignas(dirent64) std::array<char, kBlockSize> block;
  FolderEntries entries;
  ssize_t size = 0;
  while ((size = getdents64(folder.get(), block.data(), kBlockSize)) > 0) {
    for (ssize_t at = 0; at < size;) {
      const auto* const entry = reinterpret_cast<const dirent64*>(block.data() + at);
      at += entry->d_reclen;
      const std::string_view name = entry->d_name;
      if (name == next_part) return entries;
      if (name != "." && name != "..") {
        entries.names.append(name.data(), name.size() + 1);
        entries.types.push_back(type_in(folder.get(), *entry, follow_links));
      }
      if (!is_last && entry->d_off >= end) return entries;
    }
  }
  if (size < 0) entries.fault = message("file.unlistable", describe_errno());
  return entries;
}

}  // namespace gridrun
