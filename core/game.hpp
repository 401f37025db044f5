#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/exact_rows.hpp"
#include "core/format/tolerant_rows.hpp"
#include "core/play_options.hpp"
#include "core/sim/frame.hpp"
#include "core/testgen/rng.hpp"
#include "core/testgen/situations.hpp"

namespace gridrun {

/// All that the rest of gridrun knows about a game. docs/architecture.md says how to add one.
template <class G>
concept GameRules = requires(typename G::Setup setup, ExactRows exact, TolerantRows tolerant, std::string text,
                             PlayOptions options, Rng rng) {
  { G::kName } -> std::convertible_to<std::string_view>;

  // What a path that holds a solution may call it: in lower case, without spaces, `-` or `_`.
  { G::kTitles[0] } -> std::convertible_to<std::string_view>;

  // The numbers on the first line. Their count tells the games apart.
  { G::kHeader } -> std::convertible_to<std::string_view>;
  { G::kHeaderSize } -> std::convertible_to<int>;

  // Reads one case into a fresh setup, and checks every limit and guarantee.
  { G::parse(exact, setup) } -> std::same_as<bool>;
  { G::parse(tolerant, setup) } -> std::same_as<bool>;

  // The size of the case's last row, and what to say when another line follows it.
  { G::kLastRowSize } -> std::convertible_to<int>;
  { G::describe_surplus(setup) } -> std::same_as<std::string>;

  // Appends the case in the judge's exact form.
  G::write(setup, text);

  // How many numbers the answer has; and appends the answer, from the fast engine.
  { G::answer_size(setup) } -> std::same_as<int>;
  { G::solve(setup, options, text) } -> std::same_as<TurnCount>;

  // A valid case, of a size from 0 to kLargestScale.
  { G::random(rng, 0) } -> std::same_as<typename G::Setup>;
  { G::extent(setup) } -> std::same_as<Extent>;

  // The names of its situations, and those that a case reaches, from the reference's events.
  { G::kSituations } -> std::convertible_to<std::span<const std::string_view>>;
  { G::situations(setup) } -> std::same_as<Situations>;

  // The goals of its test suite; and a valid case that has a fair chance of reaching a situation, at about a scale.
  { G::suite() } -> std::same_as<std::vector<Goal>>;
  { G::propose(rng, 0, 0) } -> std::same_as<typename G::Setup>;

  // For shrink.hpp. A simplification must be simpler in some way and no less so in any, but need not be valid.
  { G::simplifications(setup) } -> std::same_as<std::vector<typename G::Setup>>;
  { G::random_small(rng) } -> std::same_as<typename G::Setup>;
  { G::prefixes(setup) } -> std::same_as<std::vector<typename G::Setup>>;

  // Shows the start and every turn, from the reference's events.
  G::replay(setup, FrameSink());
};

}  // namespace gridrun
