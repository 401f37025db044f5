#pragma once

// All that gridrun knows of a game besides how it is played, read and generated.

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/text/message.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

/// How large a case is. Cases are ordered by this.
struct Extent {
  int side = 0;
  int pieces = 0;
  int duration = 0;  // the number in the input that makes the game last

  friend auto operator<=>(const Extent&, const Extent&) = default;
};

/// A situation is a named corner of the rules that a case does or does not reach. This has a bit for each of a game's,
/// in the order of their names. A name is kept once it has been released.
using Situations = std::bitset<64>;

inline constexpr int kSuiteSize = 60;

/// One case of a game's test suite.
struct Goal {
  std::optional<int> situation;  // with neither this nor a mistake, any random case will do
  int scale = 0;
  std::optional<int> mistake;
};

/// A case as bytes, without its duration. Copying a case with the least effort changes only that or the order.
struct CaseParts {
  std::string layout;  // the board, the pieces and their powers
  std::string order;   // in which the pieces are listed
};

/// A change that is made by hand, on the page to hand out.
struct BoardEdit {
  enum class Action : std::uint8_t { kAdd, kMove, kTurn, kRemove };

  Action action{};
  int piece = 0;  // its id
  Point cell;
};

/// The one result for which the judges want different answers.
struct DisputedAnswer {
  int baekjoon = 0;
  int codetree = 0;
};

/// How a replay shows a game. A move is a thin arrow, unless `events` says otherwise.
struct Drawing {
  struct Event {
    std::string_view type;
    std::string_view style;  // as in page/board.js: `flight`, `push`, `target` or `clash`
  };

  std::string_view piece_0_label;  // if it has a piece 0
  std::string_view piece_0_colour;
  std::string_view piece_colour;  // empty for a colour for each id
  std::span<const Event> events;
};

struct GameFacts {
  std::string_view name;

  // What sources and their folders call it: words in lower case and without signs, with a space between each two.
  std::string_view aliases;  // each may be part of a name
  std::string_view titles;   // whole, and so no person's name
  std::string_view number;   // on Baekjoon; or empty

  std::span<const std::string_view> situations;
  /// That of the mistakes which real programs make far more often than their share of the catalogue suggests; or empty.
  std::string_view common_topic;

  std::optional<DisputedAnswer> disputed;
  std::string_view easy_guess;  // an answer that says nothing of how it was found; or empty
  /// What is worth adding when a wrong claim and the right answer are shown side by side. May be empty.
  Message (*explain_wrong_claim)(std::span<const int> answer, std::string_view claim);

  // Two cases are near copies if they have the same layout.
  CaseParts (*parts)(const AnySetup& setup);
  std::string_view duration_name;

  std::string_view first_board;  // the case that the page to hand out starts from
  /// The parser judges the result, so no limit is checked.
  AnySetup (*edit)(const AnySetup& setup, BoardEdit edit);

  Drawing drawing;
};

}  // namespace gridrun
