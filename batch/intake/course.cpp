#include "batch/intake/course.hpp"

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
  if (uploads || options.late_penalty) full_points = full_points.value_or(100);
  options.own_paths.insert(options.own_paths.end(), {options.roster, options.upload});
  for (const char* name : {"/grades.csv", "/feedback.zip"})
    options.own_paths.push_back(uploads ? options.upload + name : "");
}

}  // namespace gridrun
