#pragma once

#include <sys/types.h>

#include <cstdint>

namespace gridrun::supervisor {

struct Usage {
  std::int64_t cpu_us = 0;
  std::int64_t memory_kib = 0;
  int tasks = 0;          // processes and threads
  bool runnable = false;  // some thread is running, or is waiting only for a processor
};

/// What the running program uses now. In a sandbox that is every process but the supervisor; outside, only `child`.
Usage usage_now(pid_t child);

}  // namespace gridrun::supervisor
