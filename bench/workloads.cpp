#include "bench/workloads.hpp"

#include <fmt/format.h>

#include "batch/system/write_file.hpp"
#include "core/games/rudolph/generator.hpp"
#include "core/games/shark/generator.hpp"
#include "gridrun/parse.hpp"

namespace gridrun::bench {
namespace {

AnySetup any_rudolph(Rng& rng) {
  using namespace rudolph;
  const int size = rng.between(kMinSize, kMaxSize);
  return random_setup(rng, {size, rng.between(1, kMaxTurns), rng.between(1, std::min(kMaxSantas, size * size - 1)),
                            rng.mostly_small(1, size), rng.mostly_small(1, size)});
}

/// Weak hits keep the Santas on the board.
AnySetup long_rudolph(Rng& rng) {
  using namespace rudolph;
  return random_setup(rng, {kMaxSize, kMaxTurns, kMaxSantas, rng.between(1, 4), rng.between(1, 4)});
}

AnySetup any_shark(Rng& rng) {
  using namespace shark;
  const int size = rng.between(kMinSize, kMaxSize);
  return random_setup(rng, {size, rng.mostly_small(kMinSharks, size * size / 2), rng.mostly_small(1, kMaxScentLife),
                            /*one_colour=*/false});
}

/// On one colour, so that no game is settled before it is played.
AnySetup long_shark(Rng& rng) {
  using namespace shark;
  return random_setup(rng, {kMaxSize, rng.between(20, 200), rng.mostly_small(1, kMaxScentLife)});
}

using NamedMaker = std::pair<std::string_view, AnySetup (*)(Rng&)>;
constexpr auto kWorkloads = std::to_array<NamedMaker>({{"rudolph-mixed", &any_rudolph},
                                                       {"rudolph-long", &long_rudolph},
                                                       {"shark-mixed", &any_shark},
                                                       {"shark-long", &long_shark}});

}  // namespace

std::vector<std::string_view> workload_names() {
  std::vector<std::string_view> names(kWorkloads.size());
  std::ranges::transform(kWorkloads, names.begin(), &NamedMaker::first);
  return names;
}

std::vector<AnySetup> workload_cases(std::string_view name, int count) {
  const auto make = std::ranges::find(kWorkloads, name, &NamedMaker::first)->second;
  Rng rng(1);
  std::vector<AnySetup> cases(count);
  std::ranges::generate(cases, [&] { return make(rng); });
  return cases;
}

void write_workloads(const std::string& folder, int files_each) {
  for (const auto& [name, make] : kWorkloads) {
    Rng rng(1);
    for (int i = 0; i < files_each; ++i)
      write_report(fmt::format("{}/{}/{:06}.in", folder, name, i), to_string(make(rng)));
  }
}

}  // namespace gridrun::bench
