#pragma once

#include <set>
#include <span>

#include "batch/intake/submitters.hpp"
#include "core/sim/games.hpp"

namespace gridrun {

/// Whether the top of the listing is that of one person's BaekjoonHub repository, and not a class.
bool is_one_repository(const Listing& listing);

/// Picks one game's files out of a submitter's sources by their names, since a repository may hold hundreds of
/// problems.
class ProblemFilter {
 public:
  ProblemFilter(std::span<const SubmittedFile* const> sources, Game game);

  /// Whether a program for the game may start in this file.
  [[nodiscard]] bool may_start(const SubmittedFile& source) const { return starts_.contains(&source); }

  /// Whether it is near enough to such a file to be part of its program.
  [[nodiscard]] bool may_belong(const SubmittedFile& source) const;

 private:
  std::set<const SubmittedFile*> starts_;
};

}  // namespace gridrun
