#include "batch/programs/inherited_limits.hpp"

#include <sys/resource.h>

#include "batch/programs/sandbox.hpp"

namespace gridrun {

Message inherited_limit_behind(Verdict verdict, const Limits& limits) {
  if (verdict != Verdict::kCe && verdict != Verdict::kRe && verdict != Verdict::kMle) return {};
  struct Need {
    int resource;
    const char* option;
    rlim_t least;
    rlim_t unit;
  };
  const auto stack = static_cast<rlim_t>((verdict == Verdict::kCe ? 8 : limits.memory_mib) * kMebibyte);
  // A runtime may reserve far more address space than it uses.
  for (const Need need : {Need{RLIMIT_STACK, "-s", stack, 1024}, Need{RLIMIT_AS, "-v", RLIM_INFINITY, 1024},
                          Need{RLIMIT_DATA, "-d", RLIM_INFINITY, 1024}, Need{RLIMIT_NOFILE, "-n", 256, 1},
                          Need{RLIMIT_FSIZE, "-f", 32 * kMebibyte, 1024}}) {
    rlimit given{};
    if (getrlimit(need.resource, &given) == 0 && given.rlim_max < need.least)
      return message("grade.inherited-limit", name_of(verdict), need.option, given.rlim_max / need.unit);
  }
  return {};
}

}  // namespace gridrun
