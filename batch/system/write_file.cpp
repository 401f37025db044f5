#include "batch/system/write_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <filesystem>

#include "batch/system/descriptor.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "batch/system/signals.hpp"

namespace gridrun {
namespace {

enum class Found { kNothing, kSame, kOther };

Found compare(const std::string& path, std::string_view content) {
  struct stat status {};
  if (lstat(path.c_str(), &status) != 0) return Found::kNothing;
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size != std::ssize(content)) {
    return Found::kOther;
  }
  ReadBuffer buffer;
  const Content old = buffer.read_file(AT_FDCWD, path.c_str(), true);
  return old.fault.empty() && old.bytes == content ? Found::kSame : Found::kOther;
}

[[noreturn]] void fail_to_write(const std::string& path, int error) {
  throw Failure(at_path(path, message("file.unwritable", describe_errno(error))));
}

void write_by_renaming(const std::string& path, std::string_view content) {
  static std::atomic<unsigned> serial = 0;
  const std::string folder = path.substr(0, path.rfind('/') + 1);
  const std::string draft = fmt::format("{}.gridrun-{}-{}", folder, getpid(), serial++);
  const auto create = [&] { return Descriptor(open((folder + '.').c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666)); };

  const SignalBlock until_renamed;
  // A file without a name leaves nothing behind after a kill. NFS has no such files.
  Descriptor file = create();
  if (!file && errno == ENOENT && !folder.empty()) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) fail_to_write(path, error.value());
    file = create();
  }
  const bool nameless = static_cast<bool>(file);
  if (!nameless) file = Descriptor(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  const auto link_as = [&](const std::string& name) {
    const std::string self = fmt::format("/proc/self/fd/{}", file.get());
    return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
  };
  const bool written = file && write_all(file.get(), content);
  if (written && nameless && link_as(path)) return;
  if (!written || (nameless && !link_as(draft)) || !file.close() || std::rename(draft.c_str(), path.c_str()) != 0) {
    const int error = errno;
    unlink(draft.c_str());
    fail_to_write(path, error);
  }
}

}  // namespace

bool holds_other_content(const std::string& path, std::string_view content) {
  return compare(path, content) == Found::kOther;
}

bool write_file(const std::string& path, std::string_view content, Existing existing) {
  const Found found = compare(path, content);
  if (found == Found::kOther && existing == Existing::kKeep) return false;
  if (found != Found::kSame) write_by_renaming(path, content);
  return true;
}

void write_report(const std::string& path, std::string_view content) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return write_by_renaming(path, content);
  std::error_code error;
  const std::string target = std::filesystem::canonical(path, error);
  if (S_ISREG(status.st_mode) && !error) return write_by_renaming(target, content);

  // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
  Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (!file || !write_all(file.get(), content) || !file.close()) fail_to_write(path, errno);
}

Message describe_kept(const std::string& path) { return at_path(path, message("file.kept")); }

}  // namespace gridrun
