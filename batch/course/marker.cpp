#include "batch/course/marker.hpp"

#include <algorithm>
#include <cmath>

#include "batch/course/decisions.hpp"
#include "batch/course/roster/roster.hpp"

namespace gridrun {
namespace {

/// To two decimal places, and never rounded up to full marks.
double points_for(double score, double full, double penalty) {
  const double points = full * score / 100 * (1 - penalty / 100);
  const double rounded = std::round(points * 100) / 100;
  return rounded >= full && points < full ? std::floor(points * 100) / 100 : rounded;
}

void set_points(Mark& mark) {
  if (mark.full_points && mark.score)
    mark.points = points_for(*mark.score, *mark.full_points, mark.late ? mark.late_penalty.value_or(0) : 0);
}

Mark with_decision_applied(const Identity& who, Mark mark) {
  const Decision& decision = *who.decision;
  const auto record = [&](DecisionColumn column) { mark.decided.emplace_back(kDecisionTitles[column]); };
  if (!decision.owner.empty()) record(kOwner);
  if (!decision.use.empty()) record(kUse);
  if (decision.late) record(kLate);
  if (!decision.comment.empty()) record(kComment);
  if (!decision.score.empty()) {
    record(kScore);
    // No score says whose it is, or which of two hand-ins counts.
    mark.review = who.absent || decision.score == Decision::kSkip ? Message() : who.owner_doubt;
  }
  mark.late = decision.late.value_or(mark.late);
  if (decision.percentage) mark.score = decision.percentage;
  if (decision.owner == Decision::kNobody) mark.review = {};
  if (!mark.decided.empty()) mark.points.reset();
  if (decision.score != Decision::kSkip) set_points(mark);
  return mark;
}

}  // namespace

Marker::Marker(const StartRecord& start, std::optional<Game> game, const Course& course)
    : course_(course),
      assignment_(work_part(std::array{std::string(name_of(start.verb)),
                                       game ? std::string(name_of(*game)) : start.problem, start.title})) {}

Mark Marker::mark_of(const Submitter& one) const {
  const Message upload_doubt =
      course_.options.upload.empty() ? Message() : list_of({one.who.upload_doubt, one.computed.upload_doubt});
  Mark mark{.score = one.computed.score,
            .late = one.who.came_late,
            .review = list_of({one.who.owner_doubt, one.computed.doubt, upload_doubt}),
            .points = one.mark.points,
            .full_points = course_.full_points ? course_.full_points : one.mark.full_points,
            .late_penalty = course_.full_points ? course_.options.late_penalty : one.mark.late_penalty,
            .work = work_of(one.who)};
  set_points(mark);
  return one.who.decision ? with_decision(one, mark) : mark;
}

Work Marker::work_of(const Identity& who) const {
  Work work = who.work;
  work.assignment = assignment_;
  if (!course_.mark_column) return work;
  work.column = work_part(std::array{normalised(course_.roster->sheet.header()[*course_.mark_column])});
  std::vector<std::string> held;
  for (const std::string_view cell : course_.cells_of(who.roster_rows)) {
    if (read_mark_cell(cell) != MarkCell::kEmpty)
      held.push_back(decimal_in(cell) ? points_text(decimal_in(cell)) : normalised(cell));
  }
  std::ranges::sort(held);
  work.cell = work_part(held);
  return work;
}

/// The teacher has the last word, as long as it is about what the teacher saw.
Mark Marker::with_decision(const Submitter& one, Mark mark) const {
  const Decision& decision = *one.who.decision;
  Mark decided = with_decision_applied(one.who, mark);
  Work now = mark.work;
  const auto holds_the_mark = [&](std::string_view cell) {
    return decided.points && decimal_in(cell) == decided.points;
  };
  if (course_.mark_column && std::ranges::all_of(course_.cells_of(one.who.roster_rows), holds_the_mark))
    now.cell.clear();
  const std::string computed = one.computed.score ? percentage(*one.computed.score) : "-";
  Message other_score;
  if (decision.computed && percentage(*decision.computed) != computed)
    other_score = message("decision.other-score", percentage(*decision.computed), computed);
  Message lapse = lapse_of(decision, now, other_score);
  if (lapse.empty()) lapse = decision.lapse;
  if (lapse.empty()) return decided;
  mark.lapsed = true;
  mark.review = list_of({lapse, mark.review});
  return mark;
}

void Marker::add_absences(Results& results, Absences absences) const {
  std::ranges::move(absences.notes, std::back_inserter(results.closing_notes));
  if (results.start.dry_run) return;
  for (Submitter& one : absences.students) {
    if (results.start.verb == Verb::kGrade)
      one.attempts = {{.verdict = Verdict::kMissing, .notes = {message("roster.absent")}}};
    one.mark = mark_of(one);
    results.submitters.push_back(std::move(one));
  }
}

}  // namespace gridrun
