#include "batch/intake/course.hpp"

#include <filesystem>

#include "batch/intake/roster/mark_column.hpp"
#include "batch/system/failure.hpp"

namespace gridrun {

Course::Course(CourseOptions given) : options(std::move(given)), full_points(options.points) {
  const bool uploads = !options.upload.empty();
  if (options.roster.empty() && (uploads || !options.column.empty())) throw Failure("roster.needed");
  if (!options.roster.empty()) {
    roster.emplace(options.roster);
    if (uploads || (options.late_penalty && !full_points)) mark_column = choose_mark_column(*roster, options.column);
    if (mark_column && !full_points) full_points = maximum_of(*roster, *mark_column);
    index.emplace(*roster);
  }
  decisions = read_decisions(options);
  if (uploads || options.late_penalty) full_points = full_points.value_or(100);
  options.own_paths.insert(options.own_paths.end(), {options.roster, options.decisions, options.upload});
  for (const char* name : {kGradesFile, kFeedbackFile, kReviewFile})
    options.own_paths.push_back(uploads ? options.upload + name : "");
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
