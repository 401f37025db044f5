#pragma once

// The list of those who are enrolled: a course site's gradebook, or any table of ids or names.

#include <optional>

#include "batch/course/roster/sheet.hpp"
#include "batch/results/identity.hpp"

namespace gridrun {

/// What a column holds, by its title. Those up to `kTeam` may name an owner.
enum class Holds : std::uint8_t {
  kUnknown,
  kId,
  kName,
  kFirstName,
  kLastName,
  kTeam,
  kStatus,
  kMark,
  kMaximum,
  kScale,
  kSection,
  kLate,
  kOther
};

struct Student {
  RosterRow row;
  std::vector<std::size_t> sheet_rows;  // several, if they are listed again
  std::string status;                   // in the site's words
  bool is_test = false;                 // the site's own, and so never absent
  std::optional<bool> late;
};

struct Roster {
  /// Throws Failure.
  explicit Roster(const std::string& path);

  [[nodiscard]] const std::string& cell(const Student& student, std::size_t column) const {
    return sheet.rows[student.sheet_rows.front()].cells[column];
  }
  /// The first that holds this.
  [[nodiscard]] std::optional<std::size_t> column(Holds what) const;

  Sheet sheet;
  std::vector<Holds> columns;
  std::optional<Site> site;
  std::optional<std::size_t> maximum_row;  // Canvas's `Points Possible`
  std::vector<Student> students;
  std::vector<Message> notes;
};

/// A title without what a site adds to an assignment's.
std::string_view assignment_of(std::string_view title);

/// An id as it was before a script or a spreadsheet saved it; or empty, if digits have been lost.
std::string plain_id(std::string_view cell);

// The roster's columns for the marks and for lateness.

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
