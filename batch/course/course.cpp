#include "batch/course/course.hpp"

#include <algorithm>
#include <filesystem>

#include "batch/course/roster/roster.hpp"
#include "batch/system/failure.hpp"

namespace gridrun {

Course::Course(CourseOptions given) : options(std::move(given)), full_points(options.points) {
  const bool uploads = !options.upload.empty();
  if (options.roster.empty() && (uploads || !options.column.empty() || !options.late_column.empty()))
    throw Failure("roster.needed");
  if (!options.roster.empty()) {
    roster.emplace(options.roster);
    read_lateness(*roster, options.late_column);
    if (uploads || (options.late_penalty && !full_points)) {
      const ColumnChoice choice = choose_mark_column(*roster, options.column, options.title);
      mark_column = choice.column;
      column_candidates = choice.candidates;
      // Without --upload, only the maximum is wanted of it.
      if (!uploads && column_candidates.size() == 1) mark_column = column_candidates.front();
      const auto has_maximum = [&](std::size_t column) { return maximum_of(*roster, column).has_value(); };
      if (!uploads && !mark_column && std::ranges::any_of(column_candidates, has_maximum))
        throw Failure(at_path(options.roster, message("roster.which-maximum")));
    }
    if (mark_column && !full_points) full_points = maximum_of(*roster, *mark_column);
    index.emplace(*roster);
  }
  decisions = read_decisions(options);
  if (!uploads && options.late_penalty) full_points = full_points.value_or(100);
  options.own_paths.insert(options.own_paths.end(), {options.roster, options.decisions, options.upload});
  for (const char* name : {kGradesFile, kFeedbackFile, kReviewFile})
    options.own_paths.push_back(uploads ? options.upload + name : "");
}

std::vector<std::string_view> Course::cells_of(std::span<const RosterRow> owners) const {
  std::vector<std::string_view> cells;
  for (const RosterRow& owner : owners) {
    for (const std::size_t row : roster->students[owner.student].sheet_rows)
      cells.emplace_back(roster->sheet.rows[row].cells[*mark_column]);
  }
  return cells;
}

DecisionSheet read_decisions(const CourseOptions& options) {
  DecisionSheet sheet;
  std::error_code absent;
  const std::string review = options.upload + kReviewFile;
  if (!options.upload.empty() && std::filesystem::exists(review, absent)) sheet.read(review);
  // It may be the same file, which the first run has yet to write.
  const auto whole = [&](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path), absent);
  };
  if (!options.decisions.empty() && (options.upload.empty() || whole(options.decisions) != whole(review)))
    sheet.read(options.decisions);
  return sheet;
}

}  // namespace gridrun
