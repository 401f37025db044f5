#pragma once

#include <string>

#include "batch/report/check_summary.hpp"

namespace gridrun {

/// For the teacher: submitters by mistakes, the mistakes that most miss, and the spread of scores.
std::string describe_strength(const CheckSummary& summary, const Messages& messages);

/// A character for each mistake: `#` if the submitter catches it, `.` if not, and `-` if it is not catchable.
std::string heat_row(const CheckSummary::Entry& entry, const std::vector<MistakeRecord>& mistakes);

/// A mistake's sentence, or what became of a program.
Message detail_of(const MistakeRecord& mistake, const StartRecord& start);

}  // namespace gridrun
