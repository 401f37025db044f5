#pragma once

// Seeded searches for cases that catch mistakes.

#include <optional>

#include "core/sim/rulebook.hpp"
#include "core/testgen/rng.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

/// A small case that catches the mistake at this place in the catalogue. Empty if none is found, as for one that is
/// the judge's own rule.
std::optional<AnySetup> find_catching_case(Game game, Rng& rng, int mistake, Judge judge);

/// How large a case may be.
struct CaseBounds {
  std::optional<int> pieces;
  std::optional<int> turns;  // of the right game

  [[nodiscard]] bool admit(const AnySetup& setup, Judge judge) const;
};

/// The mistakes that some case within the bounds is found to catch. It is the same every time.
MistakeSet catchable_within(Game game, CaseBounds bounds, Judge judge);

}  // namespace gridrun
