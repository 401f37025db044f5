#pragma once

// The folder of `--feedback`, which has one page for each hand-in, however often it is written.

#include <string>

#include "batch/results/results.hpp"

namespace gridrun {

/// What a page of feedback is about, as hashes. The page says so in its head.
struct FeedbackSubject {
  std::string assignment;
  std::string work = std::string(Work::kNone);
  std::string owners = std::string(Work::kNone);

  [[nodiscard]] std::string tag() const;
};

FeedbackSubject subject_of(const Submitter& one);

/// After a whole class, it removes the pages that were written for the same work or owners under another name. Returns
/// what there is to say of any others. Throws Failure.
Message write_feedback(const std::string& folder, const Results& results, int reveal, const Messages& messages);

}  // namespace gridrun
