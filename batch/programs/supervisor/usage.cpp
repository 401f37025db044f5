#include "batch/programs/supervisor/usage.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace gridrun::supervisor {
namespace {

/// The fields of a `stat` file of /proc, by their numbers in proc(5). All are 0 if the task has gone.
class Stat {
 public:
  explicit Stat(const char* path) {
    std::array<char, 1024> text{};
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const bool was_read = read(file, text.data(), text.size() - 1) > 0;
    close(file);
    // The program chooses its own name, which may hold brackets. The fourth field starts after the last one.
    char* at = was_read ? std::strrchr(text.data(), ')') : nullptr;
    if (at == nullptr) return;
    runnable_ = at[2] == 'R';
    at += std::strlen(") R");
    for (std::size_t field = 4; field < fields_.size(); ++field) fields_[field] = std::strtoll(at, &at, 10);
  }

  [[nodiscard]] std::int64_t cpu_us() const {
    return (fields_[14] + fields_[15] + fields_[16] + fields_[17]) * 1'000'000 / sysconf(_SC_CLK_TCK);
  }
  [[nodiscard]] bool runnable() const { return runnable_; }
  [[nodiscard]] int threads() const { return static_cast<int>(fields_[20]); }
  [[nodiscard]] std::int64_t memory_kib() const { return fields_[24] * (sysconf(_SC_PAGESIZE) / 1024); }

 private:
  std::array<std::int64_t, 25> fields_{};
  bool runnable_ = false;
};

template <class Visit>
void for_each_id_in(const char* folder, Visit visit) {
  DIR* const entries = opendir(folder);
  if (entries == nullptr) return;
  while (const dirent* entry = readdir(entries)) {
    if (const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10)); id > 1) visit(id);
  }
  closedir(entries);
}

void add_process(Usage& usage, pid_t process) {
  std::array<char, 64> path{};
  std::snprintf(path.data(), path.size(), "/proc/%d/stat", process);
  const Stat stat(path.data());
  std::int64_t memory_kib = stat.memory_kib();
  usage.runnable = usage.runnable || stat.runnable();
  if (!stat.runnable() && stat.threads() > 1) {
    // The state is the first thread's. And once that has left, a process's memory shows only in the others.
    std::snprintf(path.data(), path.size(), "/proc/%d/task", process);
    for_each_id_in(path.data(), [&](pid_t thread) {
      std::snprintf(path.data(), path.size(), "/proc/%d/task/%d/stat", process, thread);
      const Stat own(path.data());
      memory_kib = std::max(memory_kib, own.memory_kib());
      usage.runnable = usage.runnable || own.runnable();
    });
  }
  usage.cpu_us += stat.cpu_us();
  usage.memory_kib += memory_kib;
  usage.tasks += stat.threads();
}

}  // namespace

Usage usage_now(pid_t child) {
  Usage usage;
  if (getpid() == 1) {
    for_each_id_in("/proc", [&](pid_t process) { add_process(usage, process); });
  } else {
    add_process(usage, child);
  }
  return usage;
}

}  // namespace gridrun::supervisor
