#pragma once

// Which rows of a roster a submitter is.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "batch/upload/roster.hpp"

namespace gridrun {

struct RosterMatch {
  std::vector<std::size_t> students;  // several for a group
  std::vector<std::string> unmatched;
  bool ambiguous = false;  // a name or an id fits several, who are then the `students`
  /// It matches by id under another name, as a group's hand-in on Canvas does.
  bool other_name = false;
};

class RosterIndex {
 public:
  explicit RosterIndex(const Roster& roster);

  [[nodiscard]] RosterMatch find(const Member& submitter, const SiteIdentity& identity) const;

 private:
  using Index = std::map<std::string, std::vector<std::size_t>>;

  [[nodiscard]] std::vector<std::size_t> find_person(const Member& person, std::optional<Site> site) const;

  const Roster& roster_;
  Index by_first_id_;
  Index by_id_;
  Index by_name_;
  Index by_group_;
};

}  // namespace gridrun
