#include "batch/run/workers.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <future>
#include <optional>

namespace gridrun {

/// Starting oneTBB takes as long as answering a hundred files, so it is done only when it is needed.
class Workers::Arena {
 public:
  explicit Arena(int threads) : threads_(threads) {}

  tbb::task_arena& get() {
    std::call_once(started_, [&] {
      // More threads than cores need both the limit and the arena.
      limit_.emplace(tbb::global_control::max_allowed_parallelism, threads_);
      arena_.initialize(threads_);
    });
    return arena_;
  }

  void start_in_background() {
    starting_ = std::async(std::launch::async | std::launch::deferred, [&] { get().enqueue([] {}); });
  }

 private:
  int threads_;
  std::once_flag started_;
  std::optional<tbb::global_control> limit_;
  tbb::task_arena arena_;
  std::future<void> starting_;  // last, so that it is waited for first
};

Workers::Workers(int threads, Occupancy* occupancy)
    : threads_(threads), occupancy_(occupancy), arena_(threads > 1 ? std::make_unique<Arena>(threads) : nullptr) {}

Workers::~Workers() = default;

void Workers::start_in_background() const {
  if (arena_) arena_->start_in_background();
}

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& body) const {
  if (!arena_ || count <= 1) {
    for (std::size_t index = 0; index < count; ++index) body(index);
    return;
  }
  const Occupancy::Change caller = waiting();
  const auto task = [&](std::size_t index) {
    const Occupancy::Change working(occupancy_, 1);
    body(index);
  };
  arena_->get().execute([&] {
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner()); });
  });
}

struct SideJobs::Group {
  tbb::task_group tasks;
};

SideJobs::SideJobs(const Workers& workers) : workers_(workers) {}

SideJobs::~SideJobs() {
  if (!group_) return;
  group_->tasks.cancel();
  workers_.arena_->get().execute([&] { group_->tasks.wait(); });
}

void SideJobs::add(std::function<void()> job) {
  if (!workers_.arena_) return;
  tbb::task_arena& arena = workers_.arena_->get();
  if (!group_) group_ = std::make_unique<Group>();
  arena.enqueue(group_->tasks.defer([job = std::move(job), occupancy = workers_.occupancy_] {
    const Occupancy::Change working(occupancy, 1);
    job();
  }));
}

}  // namespace gridrun
