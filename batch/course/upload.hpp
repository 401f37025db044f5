#pragma once

#include <functional>
#include <string>
#include <vector>

#include "batch/course/course.hpp"
#include "batch/results/results.hpp"

namespace gridrun {

using FeedbackPage = std::function<std::string(const Submitter&)>;

/// Gives each mark what write_upload() will do with its cells, so that the pages show that.
void note_cells(const Course& course, Results& results);

/// Writes the folder of `--upload`, for results that have their marks: the roster with the cells that are certain,
/// the pages that go with those, and review.csv for the rest. Returns what there is to say of it. Throws Failure.
std::vector<Message> write_upload(const Course& course, const Results& results, const Messages& messages,
                                  const FeedbackPage& page_of);

}  // namespace gridrun
