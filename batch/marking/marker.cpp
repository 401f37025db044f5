#include "batch/marking/marker.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// The percentage of tests passed, by their weights. A fault of gridrun's own gives no score, and so never a low one.
std::optional<double> score_of(const SubmissionRecord& submission) {
  if (submission.verdict == Verdict::kJe) return std::nullopt;
  if (submission.total_weight > 0) return 100 * (submission.passed_weight.value_or(0) / *submission.total_weight);
  return 100 * static_cast<double>(submission.passed) /
         static_cast<double>(std::max<std::int64_t>(submission.total, 1));
}

/// To two decimal places, and never rounded up to full marks.
double points_for(double score, double full, double penalty) {
  const double points = full * score / 100 * (1 - penalty / 100);
  const double rounded = std::round(points * 100) / 100;
  return rounded >= full && points < full ? std::floor(points * 100) / 100 : rounded;
}

StartRecord with_title(StartRecord start, const std::string& title) {
  if (!title.empty()) start.title = display_name(title);
  return start;
}

/// The teacher has the last word, as long as it is about the result that the teacher saw.
void apply(const Decision& decision, Standing& who) {
  const auto note = [&](bool applies, DecisionColumn column) {
    if (applies) who.decided.emplace_back(kDecisionTitles[column]);
    return applies;
  };
  note(!decision.owner.empty(), kOwner);
  note(!decision.use.empty() && decision.lapse.empty(), kUse);
  if (note(decision.late.has_value(), kLate)) who.late = *decision.late;
  note(!decision.comment.empty(), kComment);

  const std::string now = who.computed ? percentage(*who.computed) : "-";
  const bool changed = decision.computed && percentage(*decision.computed) != now;
  who.lapsed = changed || !decision.lapse.empty();
  if (who.lapsed) {
    who.review =
        list_of({changed ? message("decision.score-changed", percentage(*decision.computed), now) : decision.lapse,
                 who.review});
  } else if (note(!decision.score.empty(), kScore)) {
    if (decision.percentage) who.score = decision.percentage;
    // No score says whose it is, or which of two hand-ins counts.
    who.review = who.absent || decision.score == Decision::kSkip ? Message() : who.owner_doubt;
  }
  if (decision.owner == Decision::kNobody && !who.lapsed) who.review = {};
}

}  // namespace

Marker::Marker(RecordSink& sink, StartRecord start, const Course& course)
    : start_(with_title(std::move(start), course.options.title)), recorder_(sink, start_), course_(course) {}

void Marker::write(Record record) {
  if (auto* submitter = std::get_if<SubmitterRecord>(&record)) mark(*submitter);
  if (auto* submission = std::get_if<SubmissionRecord>(&record)) {
    submission->score = submission->computed = score_of(*submission);
    submission->late = submission->came_late;
    submission->review = submission->doubt;
    submission->latest ? mark(*submission) : submission->decision.reset();
  }
  recorder_.write(record);
}

void Marker::mark(Standing& who) const {
  who.score = who.computed;
  who.late = who.came_late;
  who.review = list_of({who.owner_doubt, who.doubt});
  who.decided.clear();
  if (who.decision) apply(*who.decision, who);
  if (course_.full_points) {
    who.full_points = course_.full_points;
    who.late_penalty = course_.options.late_penalty;
  }
  // Results of version 0.2.0 have points, but not what they are out of.
  if (!who.full_points && who.decided.empty()) return;
  const bool has_points =
      who.full_points && who.score && !(who.has_decided("score") && who.decision->score == Decision::kSkip);
  who.points =
      has_points ? std::optional(points_for(*who.score, *who.full_points, who.late ? who.late_penalty.value_or(0) : 0))
                 : std::nullopt;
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
    records.push_back(record_of(use, hand_in.who.submitter));
    if (dry_run) records.back().roster_rows = hand_in.who.roster_rows;
  }
  return records;
}

}  // namespace gridrun
