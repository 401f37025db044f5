#pragma once

#include "batch/intake/course.hpp"
#include "batch/records/records.hpp"
#include "batch/report/messages.hpp"

namespace gridrun {

/// review.csv: the decisions so far, and then a row for each doubt that has none.
struct ReviewSheet {
  std::string csv;
  int open_rows = 0;  // that wait for the teacher
};

/// `lapses` are the notes on decisions whose submitters have gone.
ReviewSheet make_review_sheet(const DecisionSheet& decisions, std::span<const Standing> marks,
                              std::span<const NoteRecord> lapses, const Messages& messages);

}  // namespace gridrun
