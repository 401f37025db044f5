#include "core/testgen/shrink.hpp"

#include <algorithm>
#include <set>

#include "core/format/case_reader.hpp"
#include "core/sim/simulation.hpp"
#include "core/testgen/generators.hpp"
#include "core/testgen/simplify.hpp"
#include "core/testgen/suite.hpp"

namespace gridrun {

std::vector<AnySetup> smaller_cases(const AnySetup& setup) {
  std::vector<AnySetup> valid;
  std::set<std::string> seen{to_string(setup)};
  Generators::visit(setup, [&](auto generator, const auto& own) {
    for (const auto& candidate : generator.simplifications(own)) {
      // The reader is the one judge of what is valid.
      const auto [text, fresh] = seen.insert(to_string(candidate));
      if (const std::optional<AnySetup> read = fresh ? parse_exact(*text) : std::nullopt) valid.push_back(*read);
    }
  });
  return valid;
}

bool is_small(const AnySetup& setup) {
  const Extent extent = extent_of(setup);
  return extent.side <= kSmallSide && extent.pieces <= kFewPieces;
}

std::vector<AnySetup> small_cases(const AnySetup& like, std::uint64_t seed) {
  constexpr int kDrawn = 40'000;
  constexpr std::size_t kEach = 120;
  const Game game = game_of(like);
  Rng rng(seed, static_cast<int>(game));
  std::vector<std::vector<AnySetup>> buckets(situation_names(game).size());
  for (int i = 0; i < kDrawn; ++i) {
    const AnySetup setup =
        Generators::visit(game, [&](auto generator) -> AnySetup { return generator.random_small(rng); });
    const Situations reached = situations_of(setup);
    std::vector<AnySetup>* lowest = nullptr;
    for (std::size_t situation = 0; situation < buckets.size(); ++situation) {
      if (reached[situation] && (lowest == nullptr || buckets[situation].size() < lowest->size()))
        lowest = &buckets[situation];
    }
    if (lowest != nullptr && lowest->size() < kEach) lowest->push_back(setup);
  }

  constexpr std::size_t kFewest = 8;
  const Situations wanted = situations_of(like);
  for (int situation = 0; situation < std::ssize(buckets); ++situation) {
    while (wanted[situation] && buckets[situation].size() < kFewest)
      buckets[situation].push_back(find_case(game, rng, {situation, 0}));
  }
  std::vector<AnySetup> cases;
  for (std::size_t round = 0; round < kEach; ++round) {
    for (const std::vector<AnySetup>& bucket : buckets) {
      if (round < bucket.size()) cases.push_back(bucket[round]);
    }
  }
  return cases;
}

std::vector<AnySetup> prefixes_of(const AnySetup& setup) {
  return Generators::visit(setup, [](auto generator, const auto& own) {
    const auto prefixes = generator.prefixes(own);
    return std::vector<AnySetup>(prefixes.begin(), prefixes.end());
  });
}

}  // namespace gridrun
