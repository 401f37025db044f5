#pragma once

#include <chrono>
#include <string>

#include "batch/run/context.hpp"
#include "core/sim/isa.hpp"

namespace gridrun {

/// What `run --stats` prints.
/// `shared` is the part of `wall` in which several threads had work.
std::string describe_stats(const Stats& stats, std::chrono::nanoseconds wall, std::chrono::nanoseconds shared,
                           int threads, Isa isa);

}  // namespace gridrun
