#pragma once

// For each game, `GAME-mixed` of all sizes and `GAME-long` of the largest.

#include <string>
#include <string_view>
#include <vector>

#include "gridrun/game.hpp"

namespace gridrun::bench {

std::vector<std::string_view> workload_names();

/// The same ones on every machine.
std::vector<AnySetup> workload_cases(std::string_view name, int count);

/// Writes the folders of `./dev bench --whole`.
void write_workloads(const std::string& folder, int files_each);

}  // namespace gridrun::bench
