#include "batch/system/read_ring.hpp"

#include <fcntl.h>
#include <liburing.h>

#include <array>
#include <cerrno>

namespace gridrun {
namespace {

constexpr std::size_t kSmallestPage = 4096;

/// A read that may not wait stops early only at a page that is not cached, or when its room is full. One that stops in
/// the middle of a page has therefore reached the end of the file.
bool is_whole_file(int result) { return result > 0 && result % kSmallestPage != 0; }
static_assert(ReadRing::kRoomForEach % kSmallestPage == 0);

}  // namespace

struct ReadRing::Ring {
  io_uring queues;
  // The gap keeps the starts of the files out of each other's cache sets.
  std::array<std::array<char, kRoomForEach + 320>, kMostFiles> rooms;
};

ReadRing::ReadRing() : ring_(std::make_unique_for_overwrite<Ring>()) {
  // A kernel that knows these flags, which is Linux 6.1 or later, has all else that is used here.
  if (io_uring_queue_init(2 * kMostFiles, &ring_->queues, IORING_SETUP_SINGLE_ISSUER | IORING_SETUP_DEFER_TASKRUN) <
      0) {
    ring_.reset();
    return;
  }
  usable_ = io_uring_register_files_sparse(&ring_->queues, kMostFiles) == 0;
}

ReadRing::~ReadRing() {
  if (ring_) io_uring_queue_exit(&ring_->queues);
}

void ReadRing::read(std::span<Request> requests) {
  if (!usable_) return;
  const auto count = static_cast<unsigned>(requests.size());
  for (unsigned slot = 0; slot < count; ++slot) enqueue(requests[slot], slot);
  // After any surprise the ring is left alone for good, so a late result can never be taken for another file's.
  usable_ = io_uring_submit_and_wait(&ring_->queues, count) == static_cast<int>(2 * count) &&
            io_uring_cq_ready(&ring_->queues) == count;

  for (io_uring_cqe* done = nullptr; usable_ && io_uring_peek_cqe(&ring_->queues, &done) == 0;
       io_uring_cqe_seen(&ring_->queues, done)) {
    if (is_whole_file(done->res)) {
      requests[done->user_data].bytes = {ring_->rooms[done->user_data].data(), static_cast<std::size_t>(done->res)};
    }
    // This file system never reads without waiting.
    if (done->res == -EOPNOTSUPP) usable_ = false;
  }
}

/// Each request has one result: the open's if that fails, and otherwise the read's.
void ReadRing::enqueue(const Request& request, unsigned slot) {
  // The file goes into the ring's own table, which closes the one that had the slot before.
  io_uring_sqe* const opening = io_uring_get_sqe(&ring_->queues);
  io_uring_prep_openat_direct(opening, request.folder, request.path, O_RDONLY | O_NOCTTY | O_NONBLOCK, 0, slot);
  io_uring_sqe_set_flags(opening, IOSQE_IO_LINK | IOSQE_CQE_SKIP_SUCCESS);
  io_uring_sqe_set_data64(opening, slot);

  io_uring_sqe* const reading = io_uring_get_sqe(&ring_->queues);
  io_uring_prep_read(reading, static_cast<int>(slot), ring_->rooms[slot].data(), kRoomForEach, 0);
  reading->rw_flags = RWF_NOWAIT;
  io_uring_sqe_set_flags(reading, IOSQE_FIXED_FILE);
  io_uring_sqe_set_data64(reading, slot);
}

}  // namespace gridrun
