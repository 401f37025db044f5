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

std::string text_of(const std::string& path) {
  ReadBuffer buffer;
  return std::string(trimmed(buffer.read_file(AT_FDCWD, path.c_str(), true).bytes));
}

/// Version 2 of cgroups has both numbers in one file, and version 1 in two.
int quota_of(const std::string& group, bool version_2) {
  const std::string folder = (version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu") + group;
  const std::string text = version_2
                               ? text_of(folder + "/cpu.max")
                               : text_of(folder + "/cpu.cfs_quota_us") + ' ' + text_of(folder + "/cpu.cfs_period_us");
  Words words(text);
  const int quota = number_in(words.next()).value_or(0);
  const int period = number_in(words.next()).value_or(0);
  return quota > 0 && period > 0 ? (quota - 1) / period + 1 : INT_MAX;
}

/// oneTBB does not look at quotas. That of any group above the process's own holds too.
int quota_in_processors() {
  int least = INT_MAX;
  const std::string groups = text_of("/proc/self/cgroup");
  for (LineCursor cursor(groups); !cursor.at_end();) {
    const std::string_view line = cursor.take().whole();
    const bool version_2 = line.starts_with("0::");
    if (!version_2 && line.find(":cpu,") == std::string::npos && line.find(":cpu:") == std::string::npos) continue;
    for (std::string group(line.substr(line.rfind(':') + 1));; group.resize(group.rfind('/'))) {
      least = std::min(least, quota_of(group, version_2));
      if (!group.starts_with('/')) break;
    }
  }
  return least;
}

}  // namespace

int usable_processors() {
  cpu_set_t allowed{};
  const int count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  return std::min(count, quota_in_processors());
}

}  // namespace gridrun
