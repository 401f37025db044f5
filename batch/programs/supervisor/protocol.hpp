#pragma once

// What gridrun and the supervisor say to each other, over a socket that keeps messages apart.
//
// The supervisor greets with its scratch folder's descriptor. Then each Request, which carries the program's standard
// input, output and error, gets one Reply.

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <span>

namespace gridrun::supervisor {

inline constexpr int kSocket = 3;

struct Request {
  std::int64_t cpu_us = 0;
  std::int64_t wall_us = 0;    // asleep, in all: waiting for a processor does not count
  std::int64_t asleep_us = 0;  // at a stretch
  std::int64_t memory_kib = 0;
  std::int64_t file_bytes = 0;  // of standard output
  bool may_fork = false;
};

/// Why the supervisor ended the program, if it did.
enum class Stop : std::uint8_t { kNone, kCpu, kWall, kAsleep, kMemory, kOutput, kTasks };

struct Reply {
  int start_error = 0;  // an errno, if it could not be started
  int status = 0;       // as from wait
  Stop stop = Stop::kNone;
  std::int64_t cpu_us = 0;
  std::int64_t memory_kib = 0;
};

/// A message with descriptors.
template <class Body>
class SocketMessage {
 public:
  explicit SocketMessage(Body& body, std::span<int> descriptors = {})
      : part_{&body, sizeof body}, descriptors_(descriptors) {
    header_.msg_iov = &part_;
    header_.msg_iovlen = 1;
    if (descriptors.empty()) return;
    header_.msg_control = control_.data();
    header_.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
  }

  bool send(int socket) {
    if (cmsghdr* const rights = CMSG_FIRSTHDR(&header_)) {
      *rights = {CMSG_LEN(descriptors_.size_bytes()), SOL_SOCKET, SCM_RIGHTS};
      std::memcpy(CMSG_DATA(rights), descriptors_.data(), descriptors_.size_bytes());
    }
    return sendmsg(socket, &header_, MSG_NOSIGNAL) == sizeof(Body);
  }

  bool receive(int socket) {
    ssize_t size = 0;
    do {
      size = recvmsg(socket, &header_, MSG_CMSG_CLOEXEC);
    } while (size < 0 && errno == EINTR);
    if (size != sizeof(Body) || descriptors_.empty()) return size == sizeof(Body);
    cmsghdr* const rights = CMSG_FIRSTHDR(&header_);
    if (rights == nullptr || rights->cmsg_len != CMSG_LEN(descriptors_.size_bytes())) return false;
    std::memcpy(descriptors_.data(), CMSG_DATA(rights), descriptors_.size_bytes());
    return true;
  }

 private:
  iovec part_;
  std::span<int> descriptors_;
  msghdr header_{};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(3 * sizeof(int))> control_{};
};

}  // namespace gridrun::supervisor
