#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>

#include "batch/system/descriptor.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// What to say of a file that is larger.
Message describe_oversize(std::size_t limit = kMaxFileBytes);

/// Reads whole files into memory that is used again, so that a small file costs three system calls and no allocation.
class ReadBuffer {
 public:
  explicit ReadBuffer(std::size_t limit = kMaxFileBytes) : limit_(limit) {}

  /// `known_regular` saves a system call, and never waits on a pipe that has taken the file's place.
  Content read_file(int folder, const char* path, bool known_regular);
  /// No more than kStartBytes of a regular file.
  Content read_start(int folder, const char* path);
  Content read_stream(int descriptor) { return read_to_end(descriptor, false); }
  Content read_range(int descriptor, std::int64_t offset, std::size_t size);

  [[nodiscard]] std::size_t limit() const { return limit_; }
  /// Memory for the caller to fill, in place of a read.
  char* room_for(std::size_t size);

 private:
  struct Free {
    void operator()(char* bytes) const { std::free(bytes); }
  };

  Content read_to_end(int descriptor, bool known_regular);
  void make_room(std::size_t capacity);
  void resize(std::size_t capacity);

  std::size_t limit_;
  std::unique_ptr<char, Free> bytes_;
  std::size_t capacity_ = 0;
};

/// A file as a window that moves along it, and stays in the cache.
class FileWindow {
 public:
  /// The descriptor may be a failed one, with `errno` set.
  explicit FileWindow(Descriptor file);

  /// Drops so many bytes from the window's start, and reads on. It grows if it would otherwise move too little.
  Content advance(std::size_t used);

 private:
  Descriptor file_;
  Content failure_;
  std::size_t expected_ = 0;  // of a regular file
  std::size_t total_ = 0;
  std::string window_;
  std::size_t size_ = 0;
};

/// The whole of a file that the job cannot do without. Throws Failure.
std::string read_required_file(const std::string& path, std::size_t limit = kMaxFileBytes);

}  // namespace gridrun
