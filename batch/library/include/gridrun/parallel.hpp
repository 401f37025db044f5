#pragma once

#include "gridrun/solve.hpp"

namespace gridrun {

/// solve(), shared out with oneTBB's parallel_for. It uses the caller's tbb::task_arena, which by default has a thread
/// for each processor.
GRIDRUN_EXPORT TurnCount solve_parallel(std::span<const rudolph::Setup> setups, const Rules& rules,
                                        EngineOptions options, std::span<rudolph::Answer> answers);
GRIDRUN_EXPORT TurnCount solve_parallel(std::span<const shark::Setup> setups, const Rules& rules, EngineOptions options,
                                        std::span<shark::Answer> answers);
GRIDRUN_EXPORT TurnCount solve_parallel(std::span<const AnySetup> setups, const Rules& rules, EngineOptions options,
                                        std::span<AnyAnswer> answers);

}  // namespace gridrun
