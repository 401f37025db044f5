#pragma once

// The roster's column for the marks.

#include "batch/intake/roster/roster.hpp"

namespace gridrun {

/// The column of this title, or else the only one for marks. One is added if there is none. Throws Failure.
std::size_t choose_mark_column(Roster& roster, const std::string& title);

/// What the roster says that the column is out of. Throws Failure if that cannot be read.
std::optional<double> maximum_of(const Roster& roster, std::size_t column);

enum class MarkCell : std::uint8_t { kEmpty, kSubmitted, kNumber, kWord };
MarkCell read_mark_cell(std::string_view cell);

/// With a point or a comma for its decimals, and perhaps the other between its thousands. None for anything else.
std::optional<double> decimal_in(std::string_view text);

}  // namespace gridrun
