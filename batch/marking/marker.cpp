#include "batch/marking/marker.hpp"

#include <algorithm>
#include <cmath>

namespace gridrun {
namespace {

/// The percentage of tests passed. A fault of gridrun's own gives no score, and so never a low one.
std::optional<double> score_of(const SubmissionRecord& submission) {
  if (submission.verdict == Verdict::kJe) return std::nullopt;
  return 100 * static_cast<double>(submission.passed) /
         static_cast<double>(std::max<std::int64_t>(submission.total, 1));
}

/// To two decimal places, and never rounded up to full marks.
double points_for(double score, double full, double penalty) {
  const double points = full * score / 100 * (1 - penalty / 100);
  const double rounded = std::round(points * 100) / 100;
  return rounded >= full && points < full ? std::floor(points * 100) / 100 : rounded;
}

}  // namespace

void Marker::write(Record record) {
  if (auto* submitter = std::get_if<SubmitterRecord>(&record)) mark(*submitter);
  if (auto* submission = std::get_if<SubmissionRecord>(&record)) {
    submission->score = submission->computed = score_of(*submission);
    submission->late = submission->came_late;
    submission->review = submission->doubt;
    if (submission->latest) mark(*submission);
  }
  recorder_.write(record);
}

void Marker::mark(Standing& who) const {
  who.score = who.computed;
  who.late = who.came_late;
  who.review = list_of({who.owner_doubt, who.doubt});
  if (!course_.full_points) return;
  const double penalty = who.late ? course_.options.late_penalty.value_or(0) : 0;
  who.points = who.score ? std::optional(points_for(*who.score, *course_.full_points, penalty)) : std::nullopt;
}

ExitStatus Marker::finish(const Absences& absences) {
  for (const Standing& who : absences.students) {
    if (start_.dry_run) break;
    write(start_.verb == Verb::kCheck
              ? Record(SubmitterRecord{who})
              : SubmissionRecord{who, 1, true, "", "", Verdict::kMissing, 0, 0, {}, {}, {message("roster.absent")}});
  }
  for (const NoteRecord& note : absences.notes) recorder_.write(note);
  return recorder_.finish();
}

std::vector<FileRecord> file_records(const HandIn& hand_in, bool dry_run) {
  std::vector<FileRecord> records;
  records.reserve(hand_in.uses.size());
  for (const FileUse& use : hand_in.uses) {
    records.push_back(use.record(hand_in.who.submitter));
    if (dry_run) records.back().roster_rows = hand_in.who.roster_rows;
  }
  return records;
}

}  // namespace gridrun
