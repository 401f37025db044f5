#pragma once

// The games by name, and the calls that work on a case of any of them.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/sim/facts.hpp"
#include "core/sim/frame.hpp"
#include "core/sim/rng.hpp"
#include "gridrun/random.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

inline constexpr auto kGames = [] {
  std::array<Game, std::variant_size_v<AnySetup>> games{};
  for (std::size_t i = 0; i < games.size(); ++i) games[i] = static_cast<Game>(i);
  return games;
}();

const GameFacts& facts_of(Game game);
std::span<const std::string_view> game_names();
inline std::string_view name_of(Game game) { return facts_of(game).name; }

inline constexpr std::array<std::string_view, 3> kJudgeNames{"baekjoon", "codetree", "either"};
constexpr std::string_view name_of(Judge judge) { return kJudgeNames[static_cast<int>(judge)]; }

/// A batch of one.
AnyAnswer answer_to(const AnySetup& setup, const Rules& rules = {}, EngineOptions options = {});

/// Shows the start, and then every turn that is played to its end. It plays second 1000 under either judge.
void replay(const AnySetup& setup, std::string_view mistake, const FrameSink& show);

/// The first of those, for which nothing is played.
Frame starting_frame(const AnySetup& setup);

/// The first turn after which a piece is otherwise than in the right game, or which only one of the two games has.
/// None if only the answers differ.
std::optional<int> first_turn_changed_by(std::string_view mistake, const AnySetup& setup);

/// Its name, or a few words in a language where that would mean nothing.
Message title_of_mistake(Game game, std::string_view name);

/// One sentence.
Message describe_mistake(Game game, std::string_view name);

/// The part of the statement that the mistake at this place in the catalogue gets wrong.
Message topic_of_mistake(Game game, int mistake);

/// What a mistake of the game's common topic weighs under focused scoring, unless the teacher says otherwise.
inline constexpr int kCommonMistakeWeight = 3;

Extent extent_of(const AnySetup& setup);

/// How many turns the right game lasts.
int turns_of(const AnySetup& setup, Judge judge);

/// The pieces times those turns: how much there is to follow by hand.
int size_of(const AnySetup& setup, Judge judge);

/// What a program must print. A crash has no numbers.
std::span<const int> numbers_of(const AnyAnswer& answer);

/// Of the right form for the case, but never right. Nothing is played for it.
AnyAnswer placeholder_answer(const AnySetup& setup);

AnySetup random_case(Game game, Rng& rng, int scale);
AnySetup random_small_case(Game game, Rng& rng);

Situations situations_of(const AnySetup& setup);
inline std::span<const std::string_view> situation_names(Game game) { return facts_of(game).situations; }
std::vector<std::string> names_of(Game game, Situations situations);

/// Its name, or a few words in a language where that would mean nothing.
Message title_of_situation(Game game, std::string_view name);

/// Cases of any games, kept as an array for each game so that they can be solved as one batch for each.
class SetupBatch {
 public:
  void add(const AnySetup& setup);
  void clear();

  [[nodiscard]] std::size_t size() const { return games_.size(); }

  /// A copy of the case that was added at this place.
  AnySetup operator[](std::size_t index) const;

  /// Lanes stay fuller in a larger batch, but its setups should still be in the L2 cache when they are played.
  static constexpr std::size_t kBytes = std::size_t{160} << 10;
  [[nodiscard]] bool full() const { return bytes_ >= kBytes; }

  /// The answers are in the order in which the cases were added.
  [[nodiscard]] TurnCount solve(const Rules& rules, EngineOptions options, std::span<AnyAnswer> answers) const;

 private:
  template <class... Setups>
  static std::tuple<std::vector<Setups>...> arrays_for(const std::variant<Setups...>& any);

  std::size_t bytes_ = 0;
  std::vector<Game> games_;
  decltype(arrays_for(std::declval<AnySetup>())) setups_;
};

}  // namespace gridrun
