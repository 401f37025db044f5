#pragma once

// What the names of sources say about the problems that they solve. A repository may hold hundreds.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridrun/game.hpp"

namespace gridrun {

/// What sources and their folders may call the problem that is being graded, as in GameFacts.
struct ProblemNames {
  std::string name;
  std::string aliases;
  std::string number;
  bool is_game = false;  // or else it may be one by another name, so that a game's name says nothing

  static ProblemNames of(Game game);
};

enum class NamedFor : std::uint8_t { kUnnamed, kThisProblem, kAnother, kNumbered };

/// For each of one submitter's sources. Among other numbers, one that is not this problem's may be another's, or a
/// date.
std::vector<NamedFor> problems_of(std::span<const std::string_view> sources, const ProblemNames& problem);

/// Whether a name is a game's title, and so no person's.
bool is_title_of_game(std::string_view name);

/// `main`, `solution` or their like, which name no problem.
bool is_generic_name(std::string_view source);

/// The date of the outermost folder that is named for one, as YYYYMMDD; or empty.
std::string folder_date(std::string_view name);

enum class Repository : std::uint8_t { kNo, kLikely, kSurely };

/// Whether these names below a PATH are those of one person's solutions to many problems, and not those of a class.
Repository is_one_repository(std::vector<std::string_view> sources, std::span<const std::string_view> others);

}  // namespace gridrun
