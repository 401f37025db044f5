#pragma once

#include <string>

namespace gridrun::bench {

/// Writes the folders of `./dev bench --whole`: for each game, `GAME-mixed` of all sizes and `GAME-long` of the
/// largest.
void write_workloads(const std::string& folder, int files_each);

}  // namespace gridrun::bench
