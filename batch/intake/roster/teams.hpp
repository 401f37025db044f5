#pragma once

// What the roster's column of teams leaves in doubt.

#include <span>

#include "batch/intake/roster/roster.hpp"

namespace gridrun {

class Teams {
 public:
  explicit Teams(const Roster& roster);

  /// The same for all of a team, and for those below whose cells may have been merged with the first's. None for one
  /// who is in no team.
  [[nodiscard]] std::optional<std::size_t> of(std::size_t student) const { return team_of_[student]; }
  /// Whether only each team's first row names it, as when merged cells are saved.
  [[nodiscard]] bool are_merged() const { return merged_; }
  /// Whether most teams' names have a whole team in more than one section.
  [[nodiscard]] bool repeat_in_sections() const { return repeat_; }
  [[nodiscard]] bool are_of_one_section(std::span<const std::size_t> students) const;

 private:
  std::vector<std::optional<std::size_t>> team_of_;
  std::vector<std::string> section_of_;
  bool merged_ = false;
  bool repeat_ = false;
};

}  // namespace gridrun
