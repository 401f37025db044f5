#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace gridrun {

/// The places, in order, of a few sets whose union is that of all. None of them could be left out. It is the greedy
/// cover, which prefers the earlier of equals, and need not be the smallest there is. Elements are small numbers.
std::vector<std::size_t> small_cover(std::span<const std::vector<int>> sets);

}  // namespace gridrun
