#include "bench/sweep/miss_counters.hpp"

#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

namespace gridrun::bench {

std::vector<MissCounters::Event> MissCounters::cache_misses() {
  // Each names its cache. The generic `cache-misses` is L2's on AMD's processors, which offer no last-level event.
  constexpr unsigned kReadMisses = PERF_COUNT_HW_CACHE_OP_READ << 8 | PERF_COUNT_HW_CACHE_RESULT_MISS << 16;
  return {{"counted_l1_misses", PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_L1D | kReadMisses},
          {"counted_last_level_misses", PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_LL | kReadMisses}};
}

MissCounters::MissCounters(const std::vector<Event>& events) {
  for (const Event& event : events) {
    perf_event_attr request{.type = event.type, .size = sizeof request, .config = event.config};
    request.disabled = request.exclude_kernel = request.exclude_hv = 1;
    Descriptor counter(static_cast<int>(syscall(SYS_perf_event_open, &request, 0, -1, -1, PERF_FLAG_FD_CLOEXEC)));
    if (counter) open_.emplace(event.name, std::move(counter));
  }
}

void MissCounters::set_enabled(bool enabled) {
  for (const auto& [name, counter] : open_)
    ioctl(counter.get(), enabled ? PERF_EVENT_IOC_ENABLE : PERF_EVENT_IOC_DISABLE, 0);
}

std::map<std::string, double> MissCounters::counts() const {
  std::map<std::string, double> counts;
  for (const auto& [name, counter] : open_) {
    if (std::uint64_t count = 0; read(counter.get(), &count, sizeof count) == sizeof count)
      counts[name] = static_cast<double>(count);
  }
  return counts;
}

}  // namespace gridrun::bench
