#pragma once

// Seeded searches for cases that catch mistakes.

#include <optional>
#include <vector>

#include "core/sim/rng.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

/// Under focused scoring, a case may be so many times the least size and still earn full credit.
inline constexpr int kFullCreditFactor = 2;

/// Together they catch every mistake, each at the least size that a long search has found.
std::vector<AnySetup> smallest_known_cases(Game game);

/// A small case that catches the mistake at this place in the catalogue. Empty if none is found, as for one that is
/// the judge's own rule.
std::optional<AnySetup> find_catching_case(Game game, Rng& rng, int mistake, Judge judge);

/// How large a case may be.
struct CaseBounds {
  std::optional<int> pieces;
  std::optional<int> turns;  // of the right game

  [[nodiscard]] bool admit(const AnySetup& setup, Judge judge) const;
  /// With pieces and turns taken away, as far as its input can say so. It may still not be admitted.
  [[nodiscard]] AnySetup cut_down(const AnySetup& setup) const;
};

/// For each mistake of the catalogue, the least size_of() of a case within the bounds that is known or found to catch
/// it; or 0 if there is none. It is the same every time.
std::vector<int> least_sizes_within(Game game, CaseBounds bounds, Judge judge);

}  // namespace gridrun
