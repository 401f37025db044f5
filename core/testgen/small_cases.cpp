#include "core/testgen/small_cases.hpp"

#include "core/testgen/suite.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kMostOfSituation = 120;
constexpr std::size_t kFewestOfSituation = 8;

}  // namespace

SmallCases::SmallCases(Game game, std::uint64_t seed) : seed_(seed), by_situation_(situation_names(game).size()) {
  constexpr int kDrawn = 40'000;
  Rng rng(seed, static_cast<int>(game));
  for (int i = 0; i < kDrawn; ++i) {
    const AnySetup setup = random_small_case(game, rng);
    const Situations reached = situations_of(setup);
    std::vector<AnySetup>* fewest = nullptr;
    for (std::size_t situation = 0; situation < by_situation_.size(); ++situation) {
      if (reached[situation] && (fewest == nullptr || by_situation_[situation].size() < fewest->size()))
        fewest = &by_situation_[situation];
    }
    if (fewest != nullptr && fewest->size() < kMostOfSituation) fewest->push_back(setup);
  }
}

std::vector<AnySetup> SmallCases::to_compare_with(const AnySetup& setup) const {
  const Situations wanted = situations_of(setup);
  Rng rng(seed_);
  std::vector<AnySetup> cases;
  for (std::size_t round = 0; round < kMostOfSituation; ++round) {
    for (int situation = 0; situation < std::ssize(by_situation_); ++situation) {
      if (round < by_situation_[situation].size()) {
        cases.push_back(by_situation_[situation][round]);
      } else if (wanted[situation] && round < kFewestOfSituation) {
        cases.push_back(find_case(game_of(setup), rng, {situation, 0}));
      }
    }
  }
  return cases;
}

}  // namespace gridrun
