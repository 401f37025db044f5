#pragma once

// What simulation needs of a game, and the calls that work on a case of any game.

#include <array>
#include <concepts>
#include <optional>
#include <span>

#include "core/games/games.hpp"
#include "core/sim/frame.hpp"
#include "core/sim/rulebook.hpp"
#include "core/text/message.hpp"

namespace gridrun {

/// How large a case is. Cases are ordered by this.
struct Extent {
  int side = 0;
  int pieces = 0;
  int duration = 0;  // the number in the input that makes the game last

  friend auto operator<=>(const Extent&, const Extent&) = default;
};

template <class S>
concept GameSimulation = requires(const typename S::Setup& setup, const typename S::Answer& answer,
                                  const typename S::Rulebook& rules, std::span<typename S::Answer> answers) {
  // The fast engine, which knows only the right rules.
  { S::run_engine({&setup, 1}, Judge(), Isa(), /*skip=*/true, answers) } -> std::same_as<TurnCount>;

  // The reference, which plays by any rules.
  { typename S::Reference(setup, rules, Judge()).play_to_end() } -> std::same_as<typename S::Answer>;
  { S::mistakes() } -> std::same_as<std::span<const Mistake<typename S::Rulebook>>>;
  {
    typename S::Forecast(rules, answer).differs(typename S::Reference(setup).position())
  } -> std::same_as<std::optional<bool>>;
  { S::Forecast::harmless_in(setup, Judge()) } -> std::same_as<MistakeSet>;
  S::replay(setup, rules, FrameSink());
  { S::starting_frame(setup) } -> std::same_as<Frame>;

  { S::extent(setup) } -> std::same_as<Extent>;
  { S::numbers(answer) } -> std::same_as<std::span<const int>>;
};

/// A batch of one.
AnyAnswer answer_to(const AnySetup& setup, const Rules& rules = {}, EngineOptions options = {});

/// Shows the start, and then every turn that is played to its end. It plays second 1000 under either judge.
void replay(const AnySetup& setup, std::string_view mistake, const FrameSink& show);

/// The first of those, for which nothing is played.
Frame starting_frame(const AnySetup& setup);

/// The first turn after which a piece is otherwise than in the right game, or which only one of the two games has.
int first_turn_changed_by(std::string_view mistake, const AnySetup& setup);

/// Its name, or a few words in a language where that would mean nothing.
Message title_of_mistake(Game game, std::string_view name);

/// One sentence.
Message describe_mistake(Game game, std::string_view name);

/// The part of the statement that the mistake at this place in the catalogue gets wrong.
Message topic_of_mistake(Game game, int mistake);

/// What a mistake weighs under focused scoring, unless the teacher says otherwise.
int focused_weight_of(Game game, int mistake);

Extent extent_of(const AnySetup& setup);

/// How many turns the right game lasts.
int turns_of(const AnySetup& setup, Judge judge);

/// The pieces times those turns: how much there is to follow by hand.
int size_of(const AnySetup& setup, Judge judge);

/// What a program must print. A crash has no numbers.
std::span<const int> numbers_of(const AnyAnswer& answer);

}  // namespace gridrun
