#pragma once

#include <string>

#include "batch/report/check_summary.hpp"

namespace gridrun {

/// For the teacher: submitters by mistakes, the mistakes that most miss, and the spread of scores.
std::string describe_strength(const CheckSummary& summary, const Messages& messages);

/// What the scores are out of, and what random inputs score.
std::vector<Message> describe_baseline(const BaselineRecord& baseline, const StartRecord& start);
/// The ways in which the marks could be had without thought.
std::vector<Message> warnings_about(const BaselineRecord& baseline, const StartRecord& start);

/// A character for each mistake: `#` if the submitter catches it, `+` if for part credit, `.` if not, and `-` if it is
/// not catchable. Empty for a student who is absent.
std::string heat_row(const CheckSummary::Entry& entry, const std::vector<MistakeRecord>& mistakes);

Message title_of(const MistakeRecord& mistake, const StartRecord& start);
/// A mistake's sentence, or what became of a program.
Message detail_of(const MistakeRecord& mistake, const StartRecord& start);

}  // namespace gridrun
