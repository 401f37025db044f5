#include "batch/programs/folder.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

#include "batch/programs/supervisor/protocol.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"

namespace gridrun {
namespace {

Descriptor open_entry(int folder, const char* name, int flags = 0) {
  return Descriptor(openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC | flags));
}

std::optional<std::vector<std::string>> entries_of(int folder) {
  DIR* const entries = fdopendir(openat(folder, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (entries == nullptr) return std::nullopt;
  std::vector<std::string> names;
  while (const dirent* entry = readdir(entries)) {
    if (const std::string_view name = entry->d_name; name != "." && name != "..") names.emplace_back(name);
  }
  closedir(entries);
  return names;
}

void take_into(Files& files, int folder, const std::string& prefix) {
  constexpr std::size_t kLongestPath = 1024;
  struct stat own{};
  fstat(folder, &own);
  for (const std::string& name : entries_of(folder).value_or(std::vector<std::string>())) {
    // One of `mounts` may lie within the scratch folder.
    if (struct stat entry{}; fstatat(folder, name.c_str(), &entry, AT_SYMLINK_NOFOLLOW) == 0 &&
                             entry.st_dev != own.st_dev && S_ISDIR(entry.st_mode))
      continue;
    if (const Descriptor inner = open_entry(folder, name.c_str(), O_DIRECTORY); inner && prefix.size() < kLongestPath) {
      take_into(files, inner.get(), prefix + name + '/');
    } else if (std::optional<std::string> content = take_file(folder, name.c_str())) {
      files[prefix + name] = std::move(*content);
    }
  }
}

}  // namespace

Descriptor memory_file(std::string_view content) {
  Descriptor file(memfd_create("gridrun", MFD_CLOEXEC));
  if (!file || !write_all(file.get(), content) || lseek(file.get(), 0, SEEK_SET) != 0) {
    throw Failure("sandbox.system-call", "memfd_create", describe_errno());
  }
  return file;
}

Descriptor file_to_inherit(std::string_view content) {
  Descriptor file(fcntl(memory_file(content).get(), F_DUPFD_CLOEXEC, supervisor::kSocket + 1));
  if (!file) throw Failure("sandbox.system-call", "memfd_create", describe_errno());
  return file;
}

Descriptor put_file(int folder, const std::string& path, std::string_view content) {
  for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    mkdirat(folder, path.substr(0, slash).c_str(), 0700);
  }
  Descriptor file(openat(folder, path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700));
  if (!file || !write_all(file.get(), content)) throw Failure("sandbox.cannot-copy", path, describe_errno());
  return file;
}

std::optional<std::string> take_file(int folder, const char* name) {
  const Descriptor file = open_entry(folder, name);
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  ReadBuffer buffer;
  return std::string(buffer.read_stream(file.get()).bytes);
}

Files take_all_files(int folder) {
  Files files;
  take_into(files, folder, "");
  return files;
}

bool empty_out(int folder) {
  struct stat status{};
  if (fstat(folder, &status) != 0 || (status.st_mode & ALLPERMS) != S_IRWXU) return false;
  const auto names = entries_of(folder);
  return names &&
         std::ranges::all_of(*names, [&](const std::string& name) { return unlinkat(folder, name.c_str(), 0) == 0; });
}

}  // namespace gridrun
