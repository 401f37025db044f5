#include "core/testgen/suite.hpp"

#include "core/testgen/generators.hpp"

namespace gridrun {
namespace {

constexpr int kUsualCountForOneSituation = 10;

/// From 0 for the first of `count` to kLargestScale for the last.
int rising_scale(int index, int count) {
  return count == 1 ? 0 : static_cast<int>(std::int64_t{kLargestScale} * index / (count - 1));
}

template <GameGenerator G>
typename G::Setup search(Rng& rng, int situation, int scale, int candidates) {
  typename G::Setup best;
  std::size_t most = 0;
  for (int tries = 0; candidates > 0; ++tries) {
    // Some situations cannot occur at some sizes.
    constexpr int kTriesAtOwnScale = 60;
    const auto setup = G::propose(rng, situation, tries < kTriesAtOwnScale ? scale : rng.between(10, 40));
    const Situations reached = G::situations(setup);
    if (!reached[situation]) continue;
    --candidates;
    if (reached.count() > most) {
      most = reached.count();
      best = setup;
    }
  }
  return best;
}

}  // namespace

SuitePlan::SuitePlan(Game game, std::uint64_t seed, std::optional<int> count, std::optional<int> situation)
    : game_(game),
      seed_(seed),
      situation_(situation),
      goals_(situation ? std::vector<Goal>()
                       : Generators::visit(game, [](auto generator) { return generator.suite(); })),
      count_(count.value_or(situation ? kUsualCountForOneSituation : static_cast<int>(goals_.size()))) {}

Goal SuitePlan::goal(int index) const {
  const int aimed = static_cast<int>(goals_.size());
  if (count_ < aimed) return goals_[(index + 1) * aimed / count_ - 1];
  return index < aimed ? goals_[index] : Goal{situation_, rising_scale(index - aimed, count_ - aimed)};
}

AnySetup SuitePlan::make(int index) const {
  // The small cases are left plain, so that a person can follow them. The larger ones are picked to be eventful.
  constexpr int kLargestPlainScale = 25;
  const bool plain = situation_ || goal(index).scale <= kLargestPlainScale;
  Rng rng(seed_, index);
  return find_case(game_, rng, goal(index), plain ? 1 : 3);
}

AnySetup find_case(Game game, Rng& rng, Goal goal, int candidates) {
  if (!goal.situation) return random_case(game, rng, goal.scale);
  return Generators::visit(
      game, [&]<class G>(G) -> AnySetup { return search<G>(rng, *goal.situation, goal.scale, candidates); });
}

}  // namespace gridrun
