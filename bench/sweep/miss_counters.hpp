#pragma once

#include <map>
#include <string>
#include <vector>

#include "batch/system/descriptor.hpp"

namespace gridrun::bench {

/// The processor's own counts of this thread's cache misses. A virtual machine seldom offers them, and there are then
/// none.
class MissCounters {
 public:
  struct Event {
    std::string name;
    unsigned type = 0;
    unsigned long long config = 0;
  };

  static std::vector<Event> cache_misses();

  explicit MissCounters(const std::vector<Event>& events = cache_misses());

  void count(const auto& call) {
    set_enabled(true);
    call();
    set_enabled(false);
  }

  [[nodiscard]] std::map<std::string, double> counts() const;

 private:
  void set_enabled(bool enabled);

  std::map<std::string, Descriptor> open_;
};

}  // namespace gridrun::bench
