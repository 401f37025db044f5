#pragma once

#include <linux/filter.h>

#include <array>

namespace gridrun::supervisor {

/// The seccomp filter of a program. It is compiled once, and installed in each child.
class Filter {
 public:
  bool compile(bool may_fork);
  [[nodiscard]] bool install();

 private:
  std::array<sock_filter, 1024> code_{};
  unsigned short size_ = 0;
};

}  // namespace gridrun::supervisor
