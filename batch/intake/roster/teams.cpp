#include "batch/intake/roster/teams.hpp"

#include <algorithm>
#include <map>

namespace gridrun {

Teams::Teams(const Roster& roster) {
  std::map<std::string, std::size_t> numbers;
  std::size_t named = 0;
  for (const Student& student : roster.students) {
    const auto cell = [&](Holds what) {
      const std::optional<std::size_t> column = roster.column(what);
      return column ? title_of(roster.cell(student, *column)) : "";
    };
    section_of_.push_back(cell(Holds::kSection));
    team_of_.emplace_back();
    if (const std::string team = cell(Holds::kTeam); !team.empty()) {
      team_of_.back() = numbers.try_emplace(team, numbers.size()).first->second;
      ++named;
    }
  }
  merged_ = !roster.site && named == numbers.size();
  std::vector<std::map<std::string_view, int>> sizes(numbers.size());  // of each team, by section
  for (std::size_t student = 0; student < team_of_.size(); ++student) {
    if (merged_ && student > 0 && !team_of_[student]) team_of_[student] = team_of_[student - 1];
    if (const auto team = team_of_[student]) ++sizes[*team][section_of_[student]];
  }
  const auto repeats = [](const auto& by_section) {
    return std::ranges::count_if(by_section, [](const auto& part) { return part.second > 1; }) > 1;
  };
  repeat_ = 2 * std::ranges::count_if(sizes, repeats) > std::ssize(sizes);
}

bool Teams::are_of_one_section(std::span<const std::size_t> students) const {
  return std::ranges::all_of(students, [&](std::size_t one) { return section_of_[one] == section_of_[students[0]]; });
}

}  // namespace gridrun
