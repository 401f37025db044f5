#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

namespace gridrun {

/// Opens and reads many small files in one system call, through io_uring.
///
/// It is only a fast path. A file that is large, unreadable or not in the page cache is left for the caller to read in
/// the ordinary way, and so is every file where io_uring is missing or forbidden, as it is in a Docker container.
class ReadRing {
 public:
  static constexpr std::size_t kMostFiles = 64;
  /// Above the size of any one case in the judge's form.
  static constexpr std::size_t kRoomForEach = std::size_t{16} << 10;

  struct Request {
    int folder = -1;
    const char* path = nullptr;
    /// The whole file, until the next call; or left empty.
    std::string_view bytes;
  };

  /// Only the thread that makes it may use it.
  ReadRing();
  ReadRing(const ReadRing&) = delete;
  ReadRing& operator=(const ReadRing&) = delete;
  ~ReadRing();

  /// Takes up to kMostFiles requests.
  void read(std::span<Request> requests);

 private:
  struct Ring;

  void enqueue(const Request& request, unsigned slot);

  std::unique_ptr<Ring> ring_;  // null if it could not be made
  bool usable_ = false;
};

}  // namespace gridrun
