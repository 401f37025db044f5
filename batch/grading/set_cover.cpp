#include "batch/grading/set_cover.hpp"

#include <algorithm>

namespace gridrun {

std::vector<std::size_t> small_cover(std::span<const std::vector<int>> sets) {
  int largest = 0;
  for (const std::vector<int>& set : sets) largest = std::max(largest, set.empty() ? 0 : std::ranges::max(set));
  std::vector<int> times_covered(largest + 1);
  const auto gain = [&](const std::vector<int>& set) {
    return std::ranges::count_if(set, [&](int element) { return times_covered[element] == 0; });
  };

  std::vector<std::size_t> chosen;
  while (true) {
    const auto best = std::ranges::max_element(sets, {}, gain);
    if (best == sets.end() || gain(*best) == 0) break;
    for (const int element : *best) ++times_covered[element];
    chosen.push_back(best - sets.begin());
  }
  // Later choices may together have covered all of an earlier one.
  std::erase_if(chosen, [&](std::size_t place) {
    if (std::ranges::any_of(sets[place], [&](int element) { return times_covered[element] == 1; })) return false;
    for (const int element : sets[place]) --times_covered[element];
    return true;
  });
  std::ranges::sort(chosen);
  return chosen;
}

}  // namespace gridrun
