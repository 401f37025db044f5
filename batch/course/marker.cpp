#include "batch/course/marker.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "batch/course/decision_sheet.hpp"
#include "batch/course/roster/roster.hpp"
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

/// Saved points stay, if it is not known what they are out of.
void set_points(Standing& who) {
  if (who.full_points && who.score)
    who.points = points_for(*who.score, *who.full_points, who.late ? who.late_penalty.value_or(0) : 0);
}

Standing with_decision_applied(Standing who) {
  const Decision& decision = *who.decision;
  const auto note = [&](bool applies, DecisionColumn column) {
    if (applies) who.decided.emplace_back(kDecisionTitles[column]);
    return applies;
  };
  note(!decision.owner.empty(), kOwner);
  note(!decision.use.empty(), kUse);
  if (note(decision.late.has_value(), kLate)) who.late = *decision.late;
  note(!decision.comment.empty(), kComment);
  if (note(!decision.score.empty(), kScore)) {
    if (decision.percentage) who.score = decision.percentage;
    // No score says whose it is, or which of two hand-ins counts.
    who.review = who.absent || decision.score == Decision::kSkip ? Message() : who.owner_doubt;
  }
  if (decision.owner == Decision::kNobody) who.review = {};
  if (!who.decided.empty()) who.points.reset();
  if (decision.score != Decision::kSkip) set_points(who);
  return who;
}

}  // namespace

Marker::Marker(RecordSink& sink, StartRecord start, std::optional<Game> game, const Course& course)
    : start_(with_title(std::move(start), course.options.title)),
      recorder_(sink, start_),
      course_(course),
      assignment_(work_part(
          std::array{std::string(name_of(start_.verb)), std::string(game ? name_of(*game) : ""), start_.title})) {}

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
  who.review = list_of({who.owner_doubt, who.doubt, course_.options.upload.empty() ? Message() : who.upload_doubt});
  who.decided.clear();
  who.lapsed = false;
  if (course_.full_points) {
    who.full_points = course_.full_points;
    who.late_penalty = course_.options.late_penalty;
  }
  set_points(who);
  describe_work(who);
  if (who.decision) decide(who);
}

void Marker::describe_work(Standing& who) const {
  who.work.assignment = assignment_;
  if (!course_.mark_column) return;
  who.work.column = work_part(std::array{title_of(course_.roster->sheet.header()[*course_.mark_column])});
  std::vector<std::string> held;
  for (const std::string_view cell : course_.cells_of(who.roster_rows)) {
    if (read_mark_cell(cell) != MarkCell::kEmpty)
      held.push_back(decimal_in(cell) ? points_text(decimal_in(cell)) : title_of(cell));
  }
  std::ranges::sort(held);
  who.work.cell = work_part(held);
}

/// The teacher has the last word, as long as it is about what the teacher saw.
void Marker::decide(Standing& who) const {
  const Decision& decision = *who.decision;
  Standing decided = with_decision_applied(who);
  Work now = who.work;
  const auto holds_the_mark = [&](std::string_view cell) {
    return decided.points && decimal_in(cell) == decided.points;
  };
  if (course_.mark_column && std::ranges::all_of(course_.cells_of(who.roster_rows), holds_the_mark)) now.cell.clear();

  const std::string computed = who.computed ? percentage(*who.computed) : "-";
  const bool has_changed = decision.computed && percentage(*decision.computed) != computed;
  Message lapse =
      lapse_of(decision, now,
               has_changed ? message("decision.other-score", percentage(*decision.computed), computed) : Message());
  if (lapse.empty()) lapse = decision.lapse;
  if (lapse.empty()) {
    who = std::move(decided);
    return;
  }
  who.lapsed = true;
  who.review = list_of({lapse, who.review});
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
