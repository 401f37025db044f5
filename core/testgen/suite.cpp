#include "core/testgen/suite.hpp"

#include <algorithm>

#include "core/games/catches.hpp"
#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {
namespace {

constexpr std::ptrdiff_t kUsualCountForTargets = 10;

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

SuitePlan::SuitePlan(Game game, std::uint64_t seed, std::optional<int> count, std::vector<Goal> targets, Judge judge)
    : game_(game),
      seed_(seed),
      targets_(std::move(targets)),
      judge_(judge),
      goals_(targets_.empty() ? Games::visit(game, [](auto generator) { return generator.suite(); })
                              : std::vector<Goal>()),
      count_(count.value_or(targets_.empty() ? std::ssize(goals_)
                                             : std::max(kUsualCountForTargets, std::ssize(targets_)))) {}

Goal SuitePlan::goal(int index) const {
  const int aimed = static_cast<int>(goals_.size());
  if (count_ < aimed) return goals_[(index + 1) * aimed / count_ - 1];
  if (index < aimed) return goals_[index];
  Goal goal = targets_.empty() ? Goal() : targets_[index % targets_.size()];
  goal.scale = rising_scale(index - aimed, count_ - aimed);
  return goal;
}

AnySetup SuitePlan::make(int index) const {
  Rng rng(seed_, index);
  if (!targets_.empty()) return meet_targets(rng, index);
  // The small cases are left plain, so that a person can follow them. The larger ones are picked to be eventful.
  constexpr int kLargestPlainScale = 25;
  return find_case(game_, rng, goal(index), goal(index).scale <= kLargestPlainScale ? 1 : 3);
}

AnySetup SuitePlan::meet_targets(Rng& rng, int index) const {
  const auto find = [&](std::size_t target) {
    const Goal& wanted = targets_[target % targets_.size()];
    std::optional<AnySetup> setup;
    while (wanted.mistake && !setup) setup = find_catching_case(game_, rng, *wanted.mistake, judge_);
    return setup ? *setup : find_case(game_, rng, {wanted.situation, goal(index).scale});
  };
  const auto meets_all = [&](const AnySetup& setup) {
    return std::ranges::all_of(targets_, [&](const Goal& target) {
      return target.mistake ? mistakes_caught_by(setup, judge_, MistakeSet().set(*target.mistake)).any()
                            : situations_of(setup)[*target.situation];
    });
  };
  constexpr int kTriesForAll = 30;
  for (int tries = 0; targets_.size() > 1 && tries < kTriesForAll; ++tries) {
    if (const AnySetup setup = find(index + tries); meets_all(setup)) return setup;
  }
  return find(index);
}

AnySetup find_case(Game game, Rng& rng, Goal goal, int candidates) {
  if (!goal.situation) return random_case(game, rng, goal.scale);
  return Games::visit(game,
                      [&]<class G>(G) -> AnySetup { return search<G>(rng, *goal.situation, goal.scale, candidates); });
}

}  // namespace gridrun
