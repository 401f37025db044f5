#pragma once

#include <chrono>
#include <string>

#include "batch/records/stats.hpp"
#include "core/sim/isa.hpp"

namespace gridrun {

/// What `run --stats` prints.
std::string describe_stats(const Stats& stats, std::chrono::nanoseconds wall, int threads, Isa isa);

}  // namespace gridrun
