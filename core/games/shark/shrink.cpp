#include "core/games/shark/definition.hpp"
#include "core/games/shark/engine.hpp"
#include "core/games/shark/generator.hpp"
#include "core/sim/simplify.hpp"

namespace gridrun::shark {

std::vector<Setup> Definition::simplifications(const Setup& setup) {
  std::vector<Setup> simpler;
  for (const auto& [first, end] : runs_to_remove(setup.shark_count)) {
    Setup& fewer = simpler.emplace_back(setup);
    std::copy(setup.sharks.begin() + end, setup.sharks.end(), fewer.sharks.begin() + first);
    fewer.shark_count -= end - first;
  }
  for (const Cut cut : cuts_of(setup.size, kMinSize)) {
    Setup& smaller = simpler.emplace_back(setup);
    smaller.size -= cut.width;
    for (Shark& shark : smaller.sharks) place(shark, cut.moved(shark.at()));
  }
  for (const int life : lower_values(setup.scent_life, 1)) simpler.emplace_back(setup).scent_life = life;

  // A row of priorities that does not matter becomes 1 2 3 4, so that those that do stand out.
  for (int shark = 0; setup.shark_count <= kFewPieces && shark < setup.shark_count; ++shark) {
    simpler.emplace_back(setup).sharks[shark].priorities = {};
    for (int facing = 0; facing < 4; ++facing) simpler.emplace_back(setup).sharks[shark].priorities[facing] = 0;
  }
  return simpler;
}

Setup Definition::cut_down(const Setup& setup, int pieces, int /*turns*/) {
  Setup fewer = setup;
  fewer.shark_count = std::clamp(pieces, kMinSharks, setup.shark_count);
  return fewer;
}

Setup Definition::vary(Setup setup, Rng& rng) {
  Shark& shark = setup.sharks[rng.between(0, setup.shark_count - 1)];
  const int facing = rng.between(0, 3);
  switch (rng.between(0, 5)) {
    case 0: place(shark, varied_cell(shark.at(), setup.size, rng)); break;
    case 1: shark.facing = static_cast<std::uint8_t>(facing); break;
    case 2: setup.scent_life += rng.between(-2, 2); break;
    case 3: std::swap(shark, setup.sharks[rng.between(0, setup.shark_count - 1)]); break;
    default: shark.priorities[facing] = static_cast<std::uint8_t>(rng.between(0, kOrders.size() - 1));
  }
  return setup;
}

Setup Definition::random_small(Rng& rng) {
  // A game that ends soon is quick to follow, and exposes more programs.
  const int last_second = rng.one_in(100) ? kMaxSeconds : 30;
  while (true) {
    const Setup setup = random_setup(rng, {rng.between(kMinSize, kSmallSide), rng.between(kMinSharks, kFewPieces),
                                           rng.mostly_small(1, last_second)});
    if (play(setup, last_second).ending != kNever) return setup;
  }
}

}  // namespace gridrun::shark
