#include "batch/intake/owners.hpp"

#include <algorithm>
#include <set>

#include "batch/intake/decisions/binding.hpp"
#include "batch/intake/roster/mark_column.hpp"
#include "batch/intake/roster/matcher.hpp"
#include "batch/intake/roster/teams.hpp"
#include "batch/system/failure.hpp"
#include "core/pairing/names.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// The first of the phrases in a status such as `Submitted for grading - 2 days late`; or empty if it denies a hand-in.
std::string first_phrase(const std::string& status) {
  const std::string phrase = title_of(status.substr(0, status.find(" - ")));
  return has_any_part(phrase, "nosubmission notsubmitted noattempt unsubmitted 미제출 없 않 안함") ? "" : phrase;
}

bool says_submitted(const std::string& status) {
  return has_any_part(title_of(status), "extens extended draft 연장 초안 verlänger entwurf prolong prórroga 延長") ||
         has_any_part(first_phrase(status), "submitted turnedin handedin 제출");
}

bool says_late(const Roster& roster, const Student& student) {
  const std::optional<std::size_t> column = roster.column(Holds::kLate);
  if (column && is_one_of(title_of(roster.cell(student, *column)), "late yes true 지각 예")) return true;
  return has_any_of(tokens_of(student.status), "late retard tarde") || has_any_part(student.status, "늦 지각 spät 遅");
}

NoteRecord roster_note(const Message& said) { return {.name = "roster", .message = said, .about_roster = true}; }

/// A note for each hand-in whose owner is in doubt, and one for each cause of a 0 that is not given.
void note_doubts(std::span<Standing* const> hand_ins, Absences& absences) {
  const auto is_open = [](const Standing& who) {
    return !who.owner_doubt.empty() && !(who.decision && !who.decision->score.empty());
  };
  for (const Standing* who : hand_ins) {
    if (is_open(*who) || who->is_unmatched())
      absences.notes.push_back(roster_note(at_path(who->submitter, who->owner_doubt)));
  }
  std::map<std::string, std::vector<const Standing*>> by_cause;
  for (const Standing& who : absences.students) {
    if (is_open(who)) by_cause[render(who.owner_doubt)].push_back(&who);
  }
  for (const auto& [cause, students] : by_cause) {
    std::vector<Message> names;
    for (const Standing* who : students) names.push_back(literal(handle_of(*who)));
    abridge(names, 3, "copies.more-submitters");
    absences.notes.push_back(roster_note(message("zero.withheld-from", list_of(names), students.front()->owner_doubt)));
  }
}

class OwnerFinder {
 public:
  OwnerFinder(std::span<Standing* const> hand_ins, std::span<const std::string> unowned_files, const Course& course)
      : course_(course), students_(course.roster->students), teams_(*course.roster), owned_(students_.size()) {
    std::vector<Label> labels;
    std::vector<Standing*> bearers;
    for (Standing* who : hand_ins) {
      who->roster_rows.clear();
      who->owner_doubt = {};
      if (who->decision && !who->decision->owner.empty()) {
        if (who->decision->owner != Decision::kNobody) give(*who, {.students = students_named_by(*who, course)});
        continue;
      }
      if (who->members.empty()) labels.push_back({who->label, who->id, who->site});
      for (const Member& member : who->members) labels.push_back({member.name, member.id, who->site});
      bearers.resize(labels.size(), who);
    }
    for (const std::string& name : unowned_files) labels.push_back({.name = name, .is_work = false});
    std::vector<Match> matches = match_class(*course.index, labels).matches;
    for (; labels.size() > bearers.size(); labels.pop_back(), matches.pop_back()) {
      for (const std::size_t student : matches.back().students) named_files_[student] = labels.back().name;
    }
    doubt_teams_of_sections(matches);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (matches[i].outcome == Match::Outcome::kSure) give(*bearers[i], matches[i]);
    }
    for (const auto& own : owned_) open_.push_back(own.empty());
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (matches[i].outcome != Match::Outcome::kSure) doubt(*bearers[i], labels[i], matches[i]);
    }
    for (std::size_t student = 0; student < owned_.size(); ++student) doubt_if_several(owned_[student], student);
    find_teammates();
  }

  [[nodiscard]] Absences absences(Scope scope) const {
    Absences absences;
    for (const Message& said : course_.roster->notes) absences.notes.push_back(roster_note(said));
    for (const auto& [other, counted] : set_aside_)
      absences.notes.push_back(roster_note(at_path(other, message("owner.set-aside", counted))));
    for (const Student& student : students_) {
      if (!open_[student.row.student] || student.is_test) continue;
      const RosterRow& row = student.row;
      Standing& who = absences.students.emplace_back(Standing{row.name.empty() ? row.id : row.name, row.id});
      who.label = who.submitter;
      who.roster_rows = {row};
      who.absent = true;
      who.computed = 0;
      const Message cause = why_no_zero(student, scope);
      who.doubt_is_shared = scope != Scope::kWholeClass || !unowned_.empty();
      if (!cause.empty()) who.owner_doubt = message("zero.doubted", cause);
    }
    return absences;
  }

 private:
  /// Where each section has its own `Team 1`, that name does not say whose work it is.
  void doubt_teams_of_sections(std::span<Match> matches) const {
    const auto spans_sections = [&](const Match& match) {
      return match.outcome == Match::Outcome::kSure && !teams_.are_of_one_section(match.students);
    };
    std::set<std::vector<std::size_t>> seen;
    const auto is_second = [&](const Match& match) {
      return spans_sections(match) && !seen.insert(match.students).second;
    };
    if (!teams_.repeat_in_sections() && std::ranges::none_of(matches, is_second)) return;
    for (Match& match : matches) {
      if (spans_sections(match)) match.outcome = Match::Outcome::kSeveral;
    }
  }

  /// If no team has two hand-ins, one member may have handed in for all.
  void find_teammates() {
    std::map<std::size_t, std::set<const Standing*>> by_team;
    for (std::size_t student = 0; student < owned_.size(); ++student) {
      const std::optional<std::size_t> team = teams_.of(student);
      if (team && !open_[student]) by_team[*team].insert(owned_[student].front());
    }
    if (std::ranges::any_of(by_team, [](const auto& team) { return team.second.size() > 1; })) return;
    std::set<std::size_t> teams;
    std::vector<std::size_t> teammates;
    for (std::size_t student = 0; student < owned_.size(); ++student) {
      const std::optional<std::size_t> team = teams_.of(student);
      if (!open_[student] || !team || !by_team.contains(*team) || !students_[student].status.empty()) continue;
      teams.insert(*team);
      teammates.push_back(student);
    }
    if (teams.size() > 1 || teams_.are_merged()) teammates_.insert(teammates.begin(), teammates.end());
  }

  void give(Standing& who, const Match& match) {
    for (const std::size_t student : match.students) {
      if (std::ranges::count(owned_[student], &who) > 0) continue;
      owned_[student].push_back(&who);
      who.roster_rows.push_back(students_[student].row);
      const std::string& status = students_[student].status;
      who.came_late = who.came_late || says_late(*course_.roster, students_[student]);
      if (who.site == Site::kMoodle && !first_phrase(status).empty()) statuses_.insert(first_phrase(status));
    }
    teammates_.insert(match.teammates.begin(), match.teammates.end());
    if (match.is_canvas_group) canvas_group_ = who.submitter;
  }

  void doubt(Standing& who, const Label& label, const Match& match) {
    constexpr std::size_t kMostSuggested = 100;  // since each is compared with the whole roster
    std::vector<Message> rows;
    for (const std::size_t student : std::span(match.students).first(std::min<std::size_t>(match.students.size(), 50)))
      rows.push_back(literal(students_[student].row.text()));
    abridge(rows, 3, "copies.more-submitters");
    Message said = message(label.name.empty() ? "owner.unnamed" : "owner.no-row");
    if (match.outcome != Match::Outcome::kNoRow) {
      said = message(match.outcome == Match::Outcome::kSeveral ? "owner.several" : "owner.partly", list_of(rows));
    } else if (unowned_.size() < kMostSuggested) {
      std::optional<std::size_t> likeliest = course_.index->nearest(label.name + ' ' + label.id, open_);
      if (!likeliest && std::ranges::count(open_, true) == 1)
        likeliest = std::find(open_.begin(), open_.end(), true) - open_.begin();
      if (likeliest) said = message("owner.likeliest", said, students_[*likeliest].row.text());
    }
    who.owner_doubt = list_of({who.owner_doubt, at_path(who.members.empty() ? "" : label.name, said)});
    unowned_.insert(&who);
  }

  /// Of one student's several hand-ins, the one that the teacher has given a score or a file counts.
  void doubt_if_several(std::vector<Standing*> own, std::size_t student) {
    const auto weight = [](const Standing* who) {
      const Decision decision = who->decision.value_or(Decision());
      return decision.score == Decision::kSkip ? 1 : !decision.score.empty() || !decision.use.empty() ? 2 : 0;
    };
    std::ranges::stable_sort(own, std::greater(), weight);
    for (std::size_t i = 0; i < own.size() && own.size() > 1; ++i) {
      if (weight(own[0]) > weight(own[1]) || weight(own[0]) == 1) {
        if (i > 0) std::erase_if(own[i]->roster_rows, [&](const RosterRow& row) { return row.student == student; });
        if (weight(own[i]) == 0) set_aside_[own[i]->submitter] = own[0]->submitter;
      } else if (own[i]->owner_doubt.empty()) {
        own[i]->owner_doubt = message("owner.another", own[i == 0 ? 1 : 0]->submitter);
      }
    }
  }

  /// Empty if a 0 is safe, or if the cell is not empty and so gets none anyway.
  [[nodiscard]] Message why_no_zero(const Student& student, Scope scope) const {
    const auto column = course_.mark_column;
    const MarkCell cell = column ? read_mark_cell(course_.roster->cell(student, *column)) : MarkCell::kEmpty;
    if (cell == MarkCell::kNumber || cell == MarkCell::kWord) return {};
    if (scope != Scope::kWholeClass)
      return message(scope == Scope::kIncomplete ? "zero.incomplete" : "zero.one-submitter");
    // In another language, the status of those who did hand in shows the words for it.
    const bool like_owners = statuses_.contains(first_phrase(student.status));
    if (cell == MarkCell::kSubmitted || says_submitted(student.status) || like_owners) return message("zero.submitted");
    if (!unowned_.empty()) return message("zero.unowned", unowned_.size());
    if (named_files_.contains(student.row.student))
      return message("zero.named-file", named_files_.at(student.row.student));
    if (!canvas_group_.empty()) return message("zero.canvas-group", canvas_group_);
    return teammates_.contains(student.row.student) ? message("zero.teammate") : Message();
  }

  const Course& course_;
  const std::vector<Student>& students_;
  Teams teams_;
  // For each student.
  std::vector<std::vector<Standing*>> owned_;
  std::vector<bool> open_;  // has no hand-in
  std::set<const Standing*> unowned_;
  std::set<std::size_t> teammates_;
  std::map<std::size_t, std::string> named_files_;
  std::map<std::string, std::string> set_aside_;  // each with the hand-in that counts
  std::set<std::string> statuses_;
  std::string canvas_group_;
};

}  // namespace

Absences assign_owners(std::span<Standing* const> hand_ins, const Course& course, Scope scope,
                       std::optional<Absences> saved, std::span<const std::string> unowned_files) {
  bind_to_hand_ins(hand_ins, course.decisions, saved.has_value());
  for (const DecisionRow& row : course.decisions.rows) {
    if (!course.roster && !saved && !row.decision.owner.empty() && row.decision.owner != Decision::kNobody)
      row.fail(message("decision.needs-roster"));
  }
  std::optional<OwnerFinder> finder;
  if (course.roster) finder.emplace(hand_ins, unowned_files, course);
  Absences absences = finder ? finder->absences(scope) : saved.value_or(Absences());
  std::map<std::string, Decision> earlier;
  for (const Standing& who : saved ? saved->students : std::vector<Standing>()) {
    if (who.decision) earlier[handle_of(who)] = *who.decision;
  }
  for (Standing& who : absences.students) {
    if (earlier.contains(handle_of(who))) who.decision = earlier[handle_of(who)];
  }
  bind_to_students(hand_ins, absences, course, scope, saved.has_value());
  if (finder) note_doubts(hand_ins, absences);
  return absences;
}

}  // namespace gridrun
