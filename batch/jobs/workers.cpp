#include "batch/jobs/workers.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace gridrun {

/// More threads than cores need both the limit and the arena.
struct Workers::Arena {
  explicit Arena(int threads) : limit(tbb::global_control::max_allowed_parallelism, threads), arena(threads) {}

  tbb::global_control limit;
  tbb::task_arena arena;
};

Workers::Workers(int threads) : threads_(threads), arena_(threads > 1 ? std::make_unique<Arena>(threads) : nullptr) {}

Workers::~Workers() = default;

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& body) const {
  if (!arena_ || count == 1) {
    // With nothing to share out, oneTBB is not even started.
    for (std::size_t index = 0; index < count; ++index) body(index);
    return;
  }
  arena_->arena.execute([&] {
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, body, tbb::simple_partitioner()); });
  });
}

}  // namespace gridrun
