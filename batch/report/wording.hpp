#pragma once

// What the text and the pages both say of results.

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "batch/results/results.hpp"

namespace gridrun {

inline std::string score_text(const Mark& mark) { return mark.score ? percentage(*mark.score) : ""; }

/// Under --upload, a page shows only the points that were written.
inline std::optional<double> shown_points(const Mark& mark) {
  return !mark.cell || mark.cell->is_written ? mark.points : std::nullopt;
}

/// For the teacher alone. Empty if the output validator left none.
inline Message describe_judge_message(const TestRecord& test) {
  return test.judge_message.empty() ? Message() : message("grade.judge-message", test.judge_message);
}

/// Empty for a hand-in that was in time.
Message describe_lateness(const Submitter& one);

/// Why the mark waits for the teacher; or empty.
Message need_of(const Submitter& one);

/// The ids and names of the students whose hand-in it is, by the roster or else by the site; or empty.
Message describe_owners(const Identity& who);

/// One line that ends in the computed score; or empty.
Message arithmetic_of(const Submitter& one, const StartRecord& start);

/// How many scores are in each tenth of the range. The last includes 100.
std::array<int, 10> spread_of(const std::vector<double>& scores);

/// The mean and the median of class_scores(), and what they are of.
Message describe_scores(const std::vector<double>& scores);

/// What a row says beside a case's verdict. On a submitter's own page it names no one else.
enum class Reader : std::uint8_t { kTeacher, kSubmitter };
Message detail_of(const CheckedCase& one, Reader reader = Reader::kTeacher);
/// Its error and its warnings.
Message detail_of(const CaseRecord& one);
Message warnings_of(const CaseRecord& one);

/// How many cases a group shares, and what differs between the near copies.
Message describe_copies(const CopiesRecord& group);

/// The notes on a submitter that name no one else.
std::vector<Message> own_notes_on(const Submitter& one, const StartRecord& start);

/// For each submitter, those and the copies.
std::vector<Message> notes_on_submitters(const Results& results, std::span<const CopiesRecord> groups);

/// How many of some cases of one game reach each of its situations.
struct SituationCoverage {
  std::int64_t cases = 0;
  std::vector<std::int64_t> counts;  // in the order of the game's names
  std::vector<std::string> reached;
  std::vector<std::string> missed;
};

std::map<Game, SituationCoverage> coverage_of(const Submitter& one);

/// What the scores are out of, and what random inputs score.
std::vector<Message> describe_baseline(const BaselineRecord& baseline, const StartRecord& start);
/// The ways in which the marks could be had without thought.
std::vector<Message> warnings_about(const BaselineRecord& baseline, const StartRecord& start);

/// A character for each mistake: `#` if the submitter catches it, `+` if for part credit, `.` if not, and `-` if it is
/// not catchable. Empty for a student who is absent.
std::string heat_row(const Submitter& one, const std::vector<MistakeRecord>& mistakes);

Message label_of(const MistakeRecord& mistake, const StartRecord& start);
/// A mistake's sentence, or what became of a program.
Message detail_of(const MistakeRecord& mistake, const StartRecord& start);

}  // namespace gridrun
