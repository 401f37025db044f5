#pragma once

// Which rows of the roster the names of a class's hand-ins stand for. The columns that the names use are decided once
// for all of them, by what fits best. docs/class.md gives the rules.

#include "batch/course/roster/roster_index.hpp"

namespace gridrun {

struct Label {
  std::string name;
  std::string id;  // the site's
  std::optional<Site> site;
  bool is_work = true;  // or else it has no say in which columns are in use
};

struct Match {
  enum class Outcome : std::uint8_t { kNoRow, kSure, kSeveral, kShort };

  Outcome outcome = Outcome::kNoRow;
  std::vector<std::size_t> students;  // its owners if it is sure, and otherwise those that it could be
};

/// How well the best column in use fits.
struct Fit {
  std::size_t owners = 0;  // 0 if none is in use
  bool known = false;      // by its title
  bool telling = false;    // it is by more than small numbers, or values that may be a section's
};

struct ClassMatch {
  std::vector<Match> matches;  // one for each label
  Fit fit;
};

ClassMatch match_class(const RosterIndex& index, std::span<const Label> labels);

}  // namespace gridrun
