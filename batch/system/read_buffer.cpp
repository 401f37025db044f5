#include "batch/system/read_buffer.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kUsualCapacity = std::size_t{64} << 10;

Content unreadable() { return {{}, message("file.unreadable", describe_errno()), true}; }

}  // namespace

Message describe_oversize(std::size_t limit) { return message("file.too-large", limit >> 20); }

Content ReadBuffer::read_file(int folder, const char* path, bool known_regular) {
  const Descriptor file(openat(folder, path, O_RDONLY | O_CLOEXEC | O_NOCTTY | (known_regular ? O_NONBLOCK : 0)));
  return file ? read_to_end(file.get(), known_regular) : unreadable();
}

Content ReadBuffer::read_start(int folder, const char* path) {
  const Descriptor file(openat(folder, path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK));
  if (!file) return unreadable();
  make_room(kStartBytes);
  const ssize_t got = read(file.get(), bytes_.get(), kStartBytes);
  return got < 0 ? unreadable() : Content{{bytes_.get(), static_cast<std::size_t>(got)}, {}};
}

Content ReadBuffer::read_to_end(int descriptor, bool known_regular) {
  make_room(kUsualCapacity);
  std::size_t size = 0;
  while (true) {
    const ssize_t got = read(descriptor, bytes_.get() + size, capacity_ - size);
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) return unreadable();
    size += got;
    // A regular file gives less than was asked for only at its end.
    if (got == 0 || (known_regular && size < kUsualCapacity)) return {{bytes_.get(), size}, {}};
    if (size < capacity_ && size <= limit_) continue;

    struct stat status{};
    const std::size_t expected = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
    if (std::max(size, expected) > limit_) return {{}, describe_oversize(limit_)};
    resize(std::min(expected >= size ? expected : 2 * size, limit_) + 1);
  }
}

Content ReadBuffer::read_range(int descriptor, std::int64_t offset, std::size_t size) {
  if (size > limit_) return {{}, describe_oversize(limit_)};
  room_for(size);
  for (std::size_t done = 0; done < size;) {
    const ssize_t got = pread(descriptor, bytes_.get() + done, size - done, offset + static_cast<std::int64_t>(done));
    if (got <= 0) return unreadable();
    done += got;
  }
  return {{bytes_.get(), size}, {}};
}

char* ReadBuffer::room_for(std::size_t size) {
  make_room(std::max(size, kUsualCapacity));
  return bytes_.get();
}

/// Memory that is given back must be faulted in again for the next large file, which takes longer than reading it.
void ReadBuffer::make_room(std::size_t capacity) {
  constexpr std::size_t kMostKept = std::size_t{32} << 20;
  if (capacity_ < capacity || capacity_ > kMostKept) resize(capacity);
}

void ReadBuffer::resize(std::size_t capacity) {
  if (capacity == capacity_) return;
  // realloc moves large blocks without copying them, and touches no new page.
  char* const old = bytes_.release();
  char* const resized = static_cast<char*>(std::realloc(old, capacity));
  bytes_.reset(resized != nullptr ? resized : old);
  if (resized == nullptr) throw std::bad_alloc();
  capacity_ = capacity;
}

FileWindow::FileWindow(Descriptor file) : file_(std::move(file)), failure_(file_ ? Content() : unreadable()) {
  if (struct stat status{}; fstat(file_.get(), &status) == 0 && S_ISREG(status.st_mode))
    expected_ = status.st_size - std::min(lseek(file_.get(), 0, SEEK_CUR), status.st_size);
}

Content FileWindow::advance(std::size_t used) {
  constexpr std::size_t kUsualSize = std::size_t{128} << 10;
  if (!file_) return failure_;
  size_ -= used;
  std::memmove(window_.data(), window_.data() + used, size_);
  window_.resize(std::max({kUsualSize, window_.size(), 2 * size_}));
  while (size_ < window_.size() && std::max(expected_, total_) <= kMaxFileBytes) {
    const ssize_t got = read(file_.get(), window_.data() + size_, window_.size() - size_);
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) return unreadable();
    if (got == 0 && total_ < expected_) return {{}, message("file.shrank")};
    if (got == 0) return {{window_.data(), size_}};
    size_ += got;
    total_ += got;
  }
  if (std::max(expected_, total_) > kMaxFileBytes) return {{}, describe_oversize()};
  return {.bytes = window_, .has_more = true};
}

std::string read_required_file(const std::string& path, std::size_t limit) {
  ReadBuffer buffer(limit);
  const Content content =
      path == "-" ? buffer.read_stream(STDIN_FILENO) : buffer.read_file(AT_FDCWD, path.c_str(), false);
  if (!content.fault.empty()) throw Failure(at_path(path, content.fault));
  return std::string(content.bytes);
}

}  // namespace gridrun
