#include "batch/system/write_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <filesystem>

#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"

namespace gridrun {
namespace {

enum class Found { kNothing, kSame, kOther };

Found compare(const std::string& path, std::string_view content) {
  struct stat status{};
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

/// A file's new content, which is on the disk but not yet in its place. It has the permissions of the old one.
class Draft {
 public:
  Draft(std::string path, const ContentWriter& write_content) : path_(std::move(path)) {
    static std::atomic<unsigned> serial = 0;
    const std::string folder = path_.substr(0, path_.rfind('/') + 1);
    name_ = fmt::format("{}.gridrun-{}-{}", folder, getpid(), serial++);
    const auto create = [&] {
      return Descriptor(open((folder + '.').c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
    };

    // A file without a name leaves nothing behind after a kill. NFS has no such files.
    file_ = create();
    if (!file_ && errno == ENOENT && !folder.empty()) {
      std::error_code error;
      std::filesystem::create_directories(folder, error);
      if (error) fail_to_write(path_, error.value());
      file_ = create();
    }
    named_ = !file_;
    if (named_) file_ = Descriptor(open(name_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    struct stat old{};
    if (file_ && stat(path_.c_str(), &old) == 0) fchmod(file_.get(), old.st_mode & ACCESSPERMS);
    if (S_ISDIR(old.st_mode)) errno = EISDIR;
    require(file_ && !S_ISDIR(old.st_mode) && write_content(file_.get()));
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { discard(); }

  /// Puts it in place at once, if nothing is there.
  bool place_if_new() { return !named_ && link_as(path_); }

  /// Does all that a full disk can stop.
  void prepare(bool durable) {
    require(!durable || fsync(file_.get()) == 0);
    named_ = named_ || link_as(name_);
    require(named_ && file_.close());
  }

  void place() {
    require(std::rename(name_.c_str(), path_.c_str()) == 0);
    named_ = false;
  }

 private:
  [[nodiscard]] bool link_as(const std::string& name) const {
    const std::string self = fmt::format("/proc/self/fd/{}", file_.get());
    return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
  }

  void discard() {
    if (std::exchange(named_, false)) unlink(name_.c_str());
  }

  void require(bool done) {
    if (done) return;
    const int error = errno;
    discard();
    fail_to_write(path_, error);
  }

  std::string path_;
  std::string name_;
  Descriptor file_;
  bool named_ = false;
};

void write_by_renaming(const std::string& path, std::string_view content) {
  const SignalBlock until_placed;
  Draft draft(path, writer_of(content));
  if (draft.place_if_new()) return;
  draft.prepare(/*durable=*/false);
  draft.place();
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
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return write_by_renaming(path, content);
  std::error_code error;
  const std::string target = std::filesystem::canonical(path, error);
  if (S_ISREG(status.st_mode) && !error) return write_by_renaming(target, content);

  // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
  Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (!file || !write_all(file.get(), content) || !file.close()) fail_to_write(path, errno);
}

ContentWriter writer_of(std::string_view content) {
  return [content](int descriptor) { return write_all(descriptor, content); };
}

void replace_together(std::initializer_list<std::pair<std::string, ContentWriter>> files) {
  const SignalBlock until_placed;
  std::deque<Draft> drafts;
  for (const auto& [path, content] : files) {
    std::error_code absent;
    const std::string target = std::filesystem::canonical(path, absent);
    drafts.emplace_back(absent ? path : target, content).prepare(/*durable=*/true);
  }
  for (Draft& draft : drafts) draft.place();
}

FolderLock::FolderLock(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  folder_ = Descriptor(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder_) fail_to_write(path, error ? error.value() : errno);
  // A file system that has no locks is written to all the same.
  while (flock(folder_.get(), LOCK_EX) != 0 && errno == EINTR) continue;
}

Message describe_kept(const std::string& path) { return at_path(path, message("file.kept")); }

ScratchFolder::ScratchFolder() {
  std::error_code error;
  const std::filesystem::path temporary = std::filesystem::temp_directory_path(error);
  if (error) throw Failure(at_path("TMPDIR", describe_errno(error.value())));
  path_ = std::filesystem::absolute(temporary / "gridrun-XXXXXX");
  if (mkdtemp(path_.data()) == nullptr) throw Failure(at_path(path_, message("file.unwritable", describe_errno())));
}

ScratchFolder::~ScratchFolder() {
  std::error_code nothing_to_be_done;
  std::filesystem::remove_all(path_, nothing_to_be_done);
}

}  // namespace gridrun
