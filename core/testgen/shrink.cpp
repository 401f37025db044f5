#include "core/testgen/shrink.hpp"

#include <algorithm>
#include <set>

#include "core/format/case_reader.hpp"
#include "core/testgen/simplify.hpp"
#include "core/testgen/suite.hpp"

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
  Rng rng(seed, game.index());
  std::vector<std::vector<AnySetup>> submissions(situation_names(game).size());
  for (int i = 0; i < kDrawn; ++i) {
    const AnySetup setup = std::visit([&](auto rules) -> AnySetup { return rules.random_small(rng); }, game);
    const Situations reached = situations_of(setup);
    std::vector<AnySetup>* lowest = nullptr;
    for (std::size_t situation = 0; situation < submissions.size(); ++situation) {
      if (reached[situation] && (lowest == nullptr || submissions[situation].size() < lowest->size()))
        lowest = &submissions[situation];
    }
    if (lowest != nullptr && lowest->size() < kEach) lowest->push_back(setup);
  }

  constexpr std::size_t kFewest = 8;
  const Situations wanted = situations_of(like);
  for (int situation = 0; situation < std::ssize(submissions); ++situation) {
    while (wanted[situation] && submissions[situation].size() < kFewest)
      submissions[situation].push_back(find_case(game, rng, {situation, 0}));
  }
  std::vector<AnySetup> cases;
  for (std::size_t round = 0; round < kEach; ++round) {
    for (const std::vector<AnySetup>& submission : submissions) {
      if (round < submission.size()) cases.push_back(submission[round]);
    }
  }
  return cases;
}

std::vector<AnySetup> prefixes_of(const AnySetup& setup) {
  return visit_case(setup, [](auto game, const auto& own) {
    const auto prefixes = game.prefixes(own);
    return std::vector<AnySetup>(prefixes.begin(), prefixes.end());
  });
}

}  // namespace gridrun
