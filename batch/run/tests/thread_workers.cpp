// Workers on plain threads, for ThreadSanitizer. It cannot see the synchronisation inside oneTBB's library, and so
// reports races that are not there; and suppressing those would hide real ones in the tasks.

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "batch/run/workers.hpp"

namespace gridrun {

class Workers::Arena {};

Workers::Workers(int threads, Occupancy* occupancy) : threads_(threads), occupancy_(occupancy) {}
Workers::~Workers() = default;

void Workers::start_in_background() const {}

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& body) const {
  std::atomic<std::size_t> next = 0;
  std::once_flag failed;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) body(index);
    } catch (...) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  };
  {
    std::vector<std::jthread> threads(threads_);
    for (std::jthread& thread : threads) thread = std::jthread(work);
  }
  if (failure) std::rethrow_exception(failure);
}

struct SideJobs::Group {
  std::vector<std::jthread> threads;
};

SideJobs::SideJobs(const Workers& workers) : workers_(workers), group_(std::make_unique<Group>()) {}
SideJobs::~SideJobs() = default;

void SideJobs::add(std::function<void()> job) {
  if (workers_.threads() > 1) group_->threads.emplace_back(std::move(job));
}

}  // namespace gridrun
