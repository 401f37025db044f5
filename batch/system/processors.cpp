#include "batch/system/processors.hpp"

#include <fcntl.h>
#include <sched.h>

#include <algorithm>
#include <climits>
#include <string>

#include "batch/system/read_buffer.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// oneTBB does not look at the quota. Version 2 of cgroups has both numbers in one file, and version 1 in two.
int quota_in_processors() {
  ReadBuffer buffer;
  const auto first_line = [&](const char* path) {
    return std::string(LineCursor(buffer.read_file(AT_FDCWD, path, true).bytes).take().text);
  };
  std::string text = first_line("/sys/fs/cgroup/cpu.max");
  if (text.empty()) {
    text = first_line("/sys/fs/cgroup/cpu/cpu.cfs_quota_us") + ' ';
    text += first_line("/sys/fs/cgroup/cpu/cpu.cfs_period_us");
  }
  Words words(text);
  const int quota = number_in(words.next()).value_or(0);
  const int period = number_in(words.next()).value_or(0);
  return quota > 0 && period > 0 ? (quota - 1) / period + 1 : INT_MAX;
}

}  // namespace

int usable_processors() {
  cpu_set_t allowed{};
  const int count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  return std::min(count, quota_in_processors());
}

}  // namespace gridrun
