#include "core/testgen/shrink.hpp"

#include <set>

#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/sim/simplify.hpp"
#include "core/testgen/suite.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

std::optional<AnySetup> if_valid(const AnySetup& changed) {
  const AnySetup setup =
      Games::visit(changed, [](auto format, const auto& own) -> AnySetup { return format.without_unused(own); });
  return validate(setup) ? std::nullopt : std::optional(setup);
}

constexpr std::size_t kMostOfSituation = 120;
constexpr std::size_t kFewestOfSituation = 8;

}  // namespace

std::vector<AnySetup> smaller_cases(const AnySetup& setup) {
  std::vector<AnySetup> valid;
  std::set<std::string> seen{to_string(setup)};
  Games::visit(setup, [&](auto generator, const auto& own) {
    for (const auto& candidate : generator.simplifications(own)) {
      const std::optional<AnySetup> smaller = if_valid(candidate);
      if (smaller && seen.insert(to_string(*smaller)).second) valid.push_back(*smaller);
    }
  });
  return valid;
}

bool is_small(const AnySetup& setup) {
  const Extent extent = extent_of(setup);
  return extent.side <= kSmallSide && extent.pieces <= kFewPieces;
}

AnySetup variation_of(const AnySetup& setup, Rng& rng) {
  while (true) {
    const std::optional<AnySetup> varied =
        Games::visit(setup, [&](auto generator, const auto& own) { return if_valid(generator.vary(own, rng)); });
    if (varied && *varied != setup) return *varied;
  }
}

std::vector<AnySetup> prefixes_of(const AnySetup& setup) {
  return Games::visit(setup, [](auto generator, const auto& own) {
    const auto prefixes = generator.prefixes(own);
    return std::vector<AnySetup>(prefixes.begin(), prefixes.end());
  });
}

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
