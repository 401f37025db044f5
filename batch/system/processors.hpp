#pragma once

namespace gridrun {

/// The processors that this process may use: those of its affinity mask, or fewer under a container's CPU quota.
int usable_processors();

}  // namespace gridrun
