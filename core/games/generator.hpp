#pragma once

// What test generation needs of a game.

#include <concepts>
#include <span>
#include <string_view>
#include <vector>

#include "core/games/games.hpp"
#include "core/games/situations.hpp"
#include "core/sim/rng.hpp"

namespace gridrun {

inline constexpr int kSuiteSize = 60;

/// One case of a game's test suite.
struct Goal {
  std::optional<int> situation;  // with neither this nor a mistake, any random case will do
  int scale = 0;
  std::optional<int> mistake;
};

template <class G>
concept GameGenerator = requires(typename G::Setup setup, Rng rng) {
  // A valid case, of a size from 0 to kLargestScale.
  { G::random(rng, 0) } -> std::same_as<typename G::Setup>;

  // The names of its situations, and those that a case reaches, from the reference's events.
  { G::kSituations } -> std::convertible_to<std::span<const std::string_view>>;
  { G::situations(setup) } -> std::same_as<Situations>;

  // The goals of its test suite; and a valid case that has a fair chance of reaching a situation, at about a scale.
  { G::suite() } -> std::same_as<std::vector<Goal>>;
  { G::propose(rng, 0, 0) } -> std::same_as<typename G::Setup>;

  // For shrink.hpp. A simplification must be simpler in some way and no less so in any, but need not be valid.
  { G::simplifications(setup) } -> std::same_as<std::vector<typename G::Setup>>;
  // A valid case with no more pieces than that if the game allows so few, and no more turns if its input can say so.
  { G::cut_down(setup, 0, 0) } -> std::same_as<typename G::Setup>;
  // One random change, which need not leave the case valid.
  { G::vary(setup, rng) } -> std::same_as<typename G::Setup>;
  { G::random_small(rng) } -> std::same_as<typename G::Setup>;
  { G::prefixes(setup) } -> std::same_as<std::vector<typename G::Setup>>;
};

AnySetup random_case(Game game, Rng& rng, int scale);
AnySetup random_small_case(Game game, Rng& rng);

}  // namespace gridrun
