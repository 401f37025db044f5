#pragma once

// What the teacher gives besides the hand-ins.

#include "batch/course/decisions.hpp"
#include "batch/course/roster/roster_index.hpp"
#include "batch/results/job.hpp"

namespace gridrun {

struct CourseOptions {
  std::string title;
  std::string roster;
  std::string decisions;
  std::string upload;  // a folder
  std::string column;
  std::string late_column;
  std::optional<double> points;
  std::optional<double> late_penalty;  // in percent
  std::vector<std::string> own_paths;  // that gridrun reads or writes, and so are no one's hand-in
  bool hashes_work = false;            // even with no roster or decision, for saved results and pages of feedback
};

struct Course {
  Course() = default;
  /// Throws Failure, and so before anything is graded.
  explicit Course(CourseOptions given);

  /// Those of the column for the marks, in the rows of a submitter's owners.
  [[nodiscard]] std::vector<std::string_view> cells_of(std::span<const RosterRow> owners) const;

  CourseOptions options;
  std::optional<Roster> roster;
  std::optional<RosterIndex> index;
  DecisionSheet decisions;
  std::optional<std::size_t> mark_column;      // where it is needed, and known
  std::vector<std::size_t> column_candidates;  // if it is not known
  std::optional<double> full_points;           // if points were asked for
};

/// Throws Failure, with all the missing options, if the run would upload and has not been told what earns marks, the
/// maximum and the column. How results that are saved were scored can no longer be changed.
void require_policy(const Course& course, const StartRecord& start, bool is_saved = false);

/// The part of that which needs no roster: what earns marks.
void require_scoring(const StartRecord& start);

// The files of the upload folder.
inline constexpr const char* kGradesFile = "/grades.csv";
inline constexpr const char* kFeedbackFile = "/feedback.zip";
inline constexpr const char* kReviewFile = "/review.csv";

/// Those of the upload folder, and of `--decisions`, as they are now. Throws Failure.
DecisionSheet read_decisions(const CourseOptions& options);

}  // namespace gridrun
