#include "core/testgen/shrink.hpp"

#include <algorithm>
#include <set>

#include "core/format/case_reader.hpp"
#include "core/sim/simulation.hpp"
#include "core/testgen/generators.hpp"
#include "core/testgen/simplify.hpp"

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

AnySetup variation_of(const AnySetup& setup, Rng& rng) {
  while (true) {
    const std::optional<AnySetup> varied = Generators::visit(
        setup, [&](auto generator, const auto& own) { return parse_exact(to_string(generator.vary(own, rng))); });
    if (varied && *varied != setup) return *varied;
  }
}

std::vector<AnySetup> prefixes_of(const AnySetup& setup) {
  return Generators::visit(setup, [](auto generator, const auto& own) {
    const auto prefixes = generator.prefixes(own);
    return std::vector<AnySetup>(prefixes.begin(), prefixes.end());
  });
}

}  // namespace gridrun
