#pragma once

#include <cstddef>
#include <functional>

namespace gridrun {

/// The processors that this process may use: those of its affinity mask, or fewer under a container's CPU quota.
int usable_processors();

/// Calls a function for each index up to a count, on any threads.
using ForEach = std::function<void(std::size_t, const std::function<void(std::size_t)>&)>;

/// A ForEach on the caller's own thread.
inline void one_by_one(std::size_t count, const std::function<void(std::size_t)>& body) {
  for (std::size_t index = 0; index < count; ++index) body(index);
}

}  // namespace gridrun
