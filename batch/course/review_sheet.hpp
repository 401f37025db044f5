#pragma once

#include <vector>

#include "batch/course/course.hpp"
#include "batch/course/grades.hpp"
#include "batch/report/messages.hpp"
#include "batch/results/records.hpp"

namespace gridrun {

/// review.csv: the decisions so far, and a row for each cell that was not filled. Those for no hand-in come last.
struct ReviewSheet {
  std::string csv;
  int open_rows = 0;  // that wait for the teacher
};

/// What a run has to upload.
struct ClassMarks {
  std::vector<Standing> marks;
  std::vector<NoteRecord> lapses;  // of decisions whose submitters have gone
  bool is_whole = true;            // the download and the results lack nothing
  bool is_whole_class = true;      // and not one submitter alone
};

ReviewSheet make_review_sheet(const Course& course, const ClassMarks& all, std::span<const CellFate> fates,
                              const Messages& messages);

}  // namespace gridrun
