#pragma once

// The roster's columns for the marks and for lateness.

#include "batch/course/roster/roster.hpp"

namespace gridrun {

struct ColumnChoice {
  std::optional<std::size_t> column;
  std::vector<std::size_t> candidates;  // if there is none
};

/// The one that `column` names; or else the one that the assignment's `title` names, or the only one for marks. One is
/// added to a roster of nothing but ids and names. Throws Failure.
ColumnChoice choose_mark_column(Roster& roster, const std::string& column, const std::string& title);

/// Sets who was late: by the column of this title, or if it is empty, by a Moodle worksheet's Status. Throws Failure.
void read_lateness(Roster& roster, const std::string& title);

/// For a cell that says whether someone was late. None for anything else.
std::optional<bool> yes_or_no(std::string_view cell);

/// What the roster says that the column is out of. Throws Failure if that cannot be read.
std::optional<double> maximum_of(const Roster& roster, std::size_t column);

enum class MarkCell : std::uint8_t { kEmpty, kNumber, kWord };
MarkCell read_mark_cell(std::string_view cell);

/// With a point or a comma for its decimals, and perhaps the other between its thousands. None for anything else.
std::optional<double> decimal_in(std::string_view text);

}  // namespace gridrun
