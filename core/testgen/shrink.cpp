#include "core/testgen/shrink.hpp"

#include <algorithm>
#include <set>

#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/sim/simplify.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

std::optional<AnySetup> if_valid(const AnySetup& changed) {
  const AnySetup setup =
      Games::visit(changed, [](auto format, const auto& own) -> AnySetup { return format.without_unused(own); });
  return validate(setup) ? std::nullopt : std::optional(setup);
}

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

}  // namespace gridrun
