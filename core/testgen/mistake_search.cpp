#include "core/testgen/mistake_search.hpp"

#include <algorithm>
#include <climits>

#include "core/sim/catches.hpp"
#include "core/sim/simulation.hpp"
#include "core/testgen/generators.hpp"
#include "core/testgen/shrink.hpp"

namespace gridrun {
namespace {

constexpr int kSmallTries = 20'000;
constexpr int kAimedTries = 2'000;

AnySetup random_small(Game game, Rng& rng) {
  return Generators::visit(game, [&](auto generator) -> AnySetup { return generator.random_small(rng); });
}

/// The attempts take turns to aim at each situation.
AnySetup aimed_case(Game game, Rng& rng, int attempt) {
  const int situation = attempt % static_cast<int>(situation_names(game).size());
  const int scale = rng.mostly_small(5, kLargestScale);
  return Generators::visit(game, [&](auto generator) -> AnySetup { return generator.propose(rng, situation, scale); });
}

}  // namespace

std::optional<AnySetup> find_catching_case(Game game, Rng& rng, int mistake, Judge judge) {
  const auto catches = [&](const AnySetup& setup) {
    return mistakes_caught_by(setup, judge, MistakeSet().set(mistake)).any();
  };
  for (int attempt = 0; attempt < kSmallTries / 4; ++attempt) {
    if (const AnySetup setup = random_small(game, rng); catches(setup)) return setup;
  }
  for (int attempt = 0; attempt < kAimedTries; ++attempt) {
    AnySetup setup = aimed_case(game, rng, attempt);
    if (!catches(setup)) continue;
    while (true) {
      const std::vector<AnySetup> smaller = smaller_cases(setup);
      const auto next = std::ranges::find_if(smaller, catches);
      if (next == smaller.end()) return setup;
      setup = *next;
    }
  }
  return std::nullopt;
}

bool CaseBounds::admit(const AnySetup& setup, Judge judge) const {
  if (pieces && extent_of(setup).pieces > *pieces) return false;
  if (!turns) return true;
  AnyAnswer answer;
  const TurnCount lasted = solve({&setup, 1}, {judge}, {}, {&answer, 1});
  return lasted.played + lasted.skipped <= *turns;
}

MistakeSet catchable_within(Game game, CaseBounds bounds, Judge judge) {
  const MistakeSet all = all_mistakes(game);
  MistakeSet caught;
  Rng rng(0);
  // The aimed cases come first, since without bounds they leave nothing for the others.
  for (int attempt = 0; attempt < kAimedTries + kSmallTries && caught != all; ++attempt) {
    const AnySetup setup = Generators::visit(
        attempt < kAimedTries ? aimed_case(game, rng, attempt) : random_small(game, rng),
        [&](auto generator, const auto& own) -> AnySetup {
          return generator.cut_down(own, bounds.pieces.value_or(INT_MAX), bounds.turns.value_or(INT_MAX));
        });
    if (bounds.admit(setup, judge)) caught |= mistakes_caught_by(setup, judge, all & ~caught);
  }
  return caught;
}

}  // namespace gridrun
