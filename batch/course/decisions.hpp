#pragma once

// The sheets in which the teacher decides: `--decisions`, and the review.csv of `--upload`.

#include <array>
#include <span>

#include "batch/course/roster/sheet.hpp"
#include "batch/results/identity.hpp"

namespace gridrun {

enum DecisionColumn : std::uint8_t { kSubmitter, kOwner, kUse, kScore, kLate, kComment, kComputed, kReason, kWork };
inline constexpr std::array<std::string_view, 9> kDecisionTitles{"submitter", "owner",    "use",    "score", "late",
                                                                 "comment",   "computed", "reason", "work"};

struct DecisionRow {
  std::string place;               // PATH:LINE
  std::vector<std::string> cells;  // one for each of the titles
  Decision decision;
  bool confirmed = false;  // by emptying its `work`

  [[noreturn]] void fail(const Message& cause) const;
};

struct DecisionSheet {
  /// Adds the rows in which anything has been typed. Throws Failure for a cell that cannot be read, or that conflicts
  /// with an earlier row's.
  void read(const std::string& path);

  /// Those above, and then any of the teacher's own.
  std::vector<std::string> titles{kDecisionTitles.begin(), kDecisionTitles.end()};
  std::vector<DecisionRow> rows;
  std::vector<Message> notes;

 private:
  /// Where among `titles` each of the sheet's columns goes.
  std::vector<std::size_t> place_columns(const Sheet& sheet, const std::string& path);
};

/// Adds what `other` decides. Throws Failure if they differ.
void merge(DecisionRow& row, const DecisionRow& other);

/// The cell with an apostrophe before it, if a spreadsheet would take it for a formula or a date, or drop digits.
std::string guarded(std::string_view cell);

/// A part of a Work, for these texts in this order.
std::string work_part(std::span<const std::string> texts);

/// A cell that no spreadsheet takes for a number or a date.
std::string to_cell(const Work& work);

/// Why the decision has lapsed, by the parts that are known; or empty. `more` is any other change.
Message lapse_of(const Decision& decision, const Work& now, const Message& more = {});

}  // namespace gridrun
