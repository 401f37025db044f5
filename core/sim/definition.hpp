#pragma once

// What a game must provide. Its definition is an empty type with static members.

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/sim/facts.hpp"
#include "core/sim/frame.hpp"
#include "core/sim/rng.hpp"
#include "core/sim/rulebook.hpp"
#include "core/text/rows.hpp"
#include "gridrun/random.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

template <class G>
concept GameSimulation = requires(const typename G::Setup& setup, const typename G::Answer& answer,
                                  const typename G::Rulebook& rules, std::span<typename G::Answer> answers) {
  // The fast engine, which knows only the right rules.
  { G::run_engine({&setup, 1}, Judge(), Isa(), /*skip=*/true, answers) } -> std::same_as<TurnCount>;

  // The reference, which plays by any rules.
  { typename G::Reference(setup, rules, Judge()).play_to_end() } -> std::same_as<typename G::Answer>;
  { G::mistakes() } -> std::same_as<std::span<const Mistake<typename G::Rulebook>>>;
  {
    typename G::Forecast(rules, answer).differs(typename G::Reference(setup).position())
  } -> std::same_as<std::optional<bool>>;
  { G::Forecast::harmless_in(setup, Judge()) } -> std::same_as<MistakeSet>;
  G::replay(setup, rules, FrameSink());
  { G::starting_frame(setup) } -> std::same_as<Frame>;

  { G::extent(setup) } -> std::same_as<Extent>;
  { G::numbers(answer) } -> std::same_as<std::span<const int>>;
};

template <class G>
concept GameFormat =
    requires(typename G::Setup setup, TolerantRows tolerant, std::string text, std::span<const int> numbers) {
      { G::kGame } -> std::convertible_to<Game>;

      // The numbers on the first line. Their count tells the games apart.
      { G::kHeader } -> std::convertible_to<std::string_view>;
      { G::kHeaderSize } -> std::convertible_to<int>;

      // Reads one case into a fresh setup, and checks every limit and guarantee.
      { G::parse(tolerant, setup) } -> std::same_as<bool>;

      // The size of the case's last row, and what to say when another line follows it.
      { G::kLastRowSize } -> std::convertible_to<int>;
      { G::describe_surplus(setup) } -> std::same_as<Message>;

      // For a setup that was built by hand: a fault that no text could have, and so that the parser cannot find; and
      // the same setup with zeros past its count of pieces, as the parser leaves it.
      { G::describe_unwritable(setup) } -> std::same_as<Message>;
      { G::without_unused(setup) } -> std::same_as<typename G::Setup>;

      // Appends the case, which has no such fault, in the judge's exact form.
      G::write(setup, text);

      // How many numbers the answer has; and the answer that some numbers stand for, none being a crash.
      { G::answer_size(setup) } -> std::same_as<int>;
      { G::answer_of(numbers) } -> std::same_as<typename G::Answer>;
    };

template <class G>
concept GameGenerator = requires(typename G::Setup setup, Rng rng) {
  // A valid case, of a size from 0 to kLargestScale.
  { G::random(rng, 0) } -> std::same_as<typename G::Setup>;

  // The situations that a case reaches, from the reference's events.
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

template <class G>
concept GameDefinition =
    GameSimulation<G> && GameFormat<G> && GameGenerator<G> && std::same_as<decltype(G::kFacts), const GameFacts>;

/// For describe_unwritable(). Empty if it is in range.
inline Message describe_range(int value, std::string_view name, int low, int high) {
  return value >= low && value <= high ? Message() : message("input.out-of-range", message(name), value, low, high);
}

}  // namespace gridrun
