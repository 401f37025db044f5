#include "core/shrink.hpp"

#include <algorithm>
#include <set>

#include "core/case_reader.hpp"
#include "core/simplify.hpp"
#include "core/suite.hpp"

namespace gridrun {

std::vector<AnySetup> smaller_cases(const AnySetup& setup) {
  std::vector<AnySetup> valid;
  std::set<std::string> seen{text_of(setup)};
  visit_case(setup, [&](auto game, const auto& own) {
    for (const auto& candidate : game.simplifications(own)) {
      // The reader is the one judge of what is valid.
      const auto [text, fresh] = seen.insert(text_of(candidate));
      if (const std::optional<AnySetup> read = fresh ? parse_exact(*text) : std::nullopt) valid.push_back(*read);
    }
  });
  return valid;
}

bool is_small(const AnySetup& setup) {
  const Extent extent = extent_of(setup);
  return extent[0] <= kSmallSide && extent[1] <= kFewPieces;
}

std::vector<AnySetup> small_cases(const AnySetup& like, std::uint64_t seed) {
  constexpr int kDrawn = 40'000;
  constexpr std::size_t kEach = 120;
  const AnyGame game = game_of(like);
  Dice dice(seed, game.index());
  std::vector<std::vector<AnySetup>> piles(situation_names(game).size());
  for (int i = 0; i < kDrawn; ++i) {
    const AnySetup setup = std::visit([&](auto rules) -> AnySetup { return rules.random_small(dice); }, game);
    const Situations reached = situations_of(setup);
    std::vector<AnySetup>* lowest = nullptr;
    for (std::size_t situation = 0; situation < piles.size(); ++situation) {
      if (reached[situation] && (lowest == nullptr || piles[situation].size() < lowest->size()))
        lowest = &piles[situation];
    }
    if (lowest != nullptr && lowest->size() < kEach) lowest->push_back(setup);
  }

  constexpr std::size_t kFewest = 8;
  const Situations wanted = situations_of(like);
  for (int situation = 0; situation < std::ssize(piles); ++situation) {
    while (wanted[situation] && piles[situation].size() < kFewest)
      piles[situation].push_back(find_case(game, dice, {situation, 0}));
  }
  std::vector<AnySetup> cases;
  for (std::size_t round = 0; round < kEach; ++round) {
    for (const std::vector<AnySetup>& pile : piles) {
      if (round < pile.size()) cases.push_back(pile[round]);
    }
  }
  return cases;
}

std::vector<AnySetup> beginnings_of(const AnySetup& setup) {
  return visit_case(setup, [](auto game, const auto& own) {
    const auto beginnings = game.beginnings(own);
    return std::vector<AnySetup>(beginnings.begin(), beginnings.end());
  });
}

}  // namespace gridrun
