#pragma once

#include "core/games/generator.hpp"
#include "core/games/rudolph/situations.hpp"

namespace gridrun::rudolph {

struct Generator {
  using Setup = rudolph::Setup;

  // random.cpp
  static Setup random(Rng& rng, int scale);

  // situations.cpp
  static constexpr std::span<const std::string_view> kSituations = kSituationNames;
  static Situations situations(const Setup& setup);

  // suite.cpp
  static std::vector<Goal> suite();
  static Setup propose(Rng& rng, int situation, int scale);

  // shrink.cpp
  static std::vector<Setup> simplifications(const Setup& setup);
  static Setup cut_down(const Setup& setup, int pieces, int turns);
  static Setup vary(Setup setup, Rng& rng);
  static Setup random_small(Rng& rng);
  static std::vector<Setup> prefixes(const Setup& setup);
};

static_assert(GameGenerator<Generator>);

}  // namespace gridrun::rudolph
