#pragma once

// The list of those who are enrolled: a course site's gradebook, or any table of ids or names.

#include <optional>

#include "batch/course/roster/sheet.hpp"
#include "batch/results/standing.hpp"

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

}  // namespace gridrun
