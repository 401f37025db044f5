#pragma once

#include <atomic>
#include <cstdint>

namespace gridrun {

/// Moved on by a job, and watched by the console.
struct Progress {
  std::atomic<std::int64_t> done = 0;
  std::atomic<std::int64_t> total = 0;
};

}  // namespace gridrun
