#include "batch/course/owners.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "batch/course/decisions.hpp"
#include "batch/course/roster/matcher.hpp"
#include "batch/system/failure.hpp"
#include "core/text/lines.hpp"
#include "core/text/message.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// Submitters by their names and ids, whatever a spreadsheet or a typist has done to their case and leading zeros.
class Names {
 public:
  void add(Identity* who, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
      std::vector<Identity*>& named = by_key_[key_of(words_of(plain_id(name)))];
      if (!name.empty() && (named.empty() || named.back() != who)) named.push_back(who);
    }
  }

  /// Null if it names no one.
  [[nodiscard]] Identity* find(const DecisionRow& row) const {
    const std::string& name = row.cells[kSubmitter];
    const auto found = by_key_.find(key_of(words_of(plain_id(name))));
    if (found == by_key_.end() || found->second.empty()) return nullptr;
    std::vector<Identity*> named = found->second;
    const auto is_exact = [&](const Identity* who) { return !who->absent && who->submitter == name; };
    if (std::ranges::any_of(named, is_exact)) std::erase_if(named, std::not_fn(is_exact));
    if (named.size() == 1) return named.front();
    row.fail(message("decision.several", name, named[0]->handle(), named[1]->handle()));
  }

 private:
  std::map<std::string, std::vector<Identity*>> by_key_;
};

void bind(Identity& who, std::size_t place, const DecisionSheet& sheet, bool saved) {
  DecisionRow all = sheet.rows[place];
  for (const std::size_t earlier : who.decision_rows) merge(all, sheet.rows[earlier]);
  who.decision_rows.push_back(place);
  const Decision was = who.decision.value_or(Decision());
  Decision& decision = who.decision.emplace(all.decision);
  if (saved && was.lapse.empty()) {
    if (decision.owner.empty()) decision.owner = was.owner;
    if (decision.use.empty()) decision.use = was.use;
  }
  decision.lapse = lapse_of(decision, who.work);
  if (!saved || !decision.lapse.empty()) return;
  for (const auto field : {&Decision::owner, &Decision::use}) {
    if (!(decision.*field).empty() && (decision.*field != was.*field || (!was.lapse.empty() && all.confirmed)))
      all.fail(message("decision.not-in-saved-run", decision.*field));
    if (!(decision.*field).empty()) decision.lapse = was.lapse;
  }
}

/// Every different set of students that has this id, name or team.
std::set<std::vector<std::size_t>> meanings_of(std::string_view name, const Course& course) {
  const std::vector<std::string> words = words_of(plain_id(name));
  std::array<std::set<std::vector<std::size_t>>, 2> meanings;  // in columns of unknown titles, and of known ones
  for (const RosterIndex::Entry& entry : course.index->find(words)) {
    const RosterIndex::Column& column = course.index->column_of(entry);
    for (const std::size_t student : entry.students)
      meanings[column.known ? 1 : 0].insert(column.of_teams ? entry.students : std::vector{student});
  }
  for (const std::size_t student : course.index->find_exactly(name)) meanings[1].insert({student});
  return meanings[meanings[1].empty() ? 0 : 1];
}

/// Gives each row to the hand-in that it names. In `saved` results, what was graded and whose it is cannot change.
/// Throws Failure for a row that fits several.
void bind_to_hand_ins(std::span<Identity* const> hand_ins, const DecisionSheet& sheet, bool saved) {
  if (sheet.rows.empty()) return;
  Names names;
  for (Identity* who : hand_ins) names.add(who, {who->submitter, who->id, who->label});
  for (std::size_t place = 0; place < sheet.rows.size(); ++place) {
    if (Identity* const who = names.find(sheet.rows[place])) bind(*who, place, sheet, saved);
  }
}

/// Gives the other rows to those whose roster rows they name, and adds a note for each that is left.
void bind_to_students(std::span<Identity* const> hand_ins, Absences& absences, const Course& course, Scope scope,
                      bool saved) {
  const DecisionSheet& sheet = course.decisions;
  const auto note = [&](const Message& said, std::optional<std::size_t> lapsed_row = {}) {
    absences.notes.push_back({.name = "decisions", .message = said, .about_roster = true, .lapsed_row = lapsed_row});
  };
  if (sheet.rows.empty() && sheet.notes.empty()) return;
  std::erase_if(absences.notes, [](const NoteRecord& saved_note) { return saved_note.lapsed_row.has_value(); });
  std::ranges::for_each(sheet.notes, note);

  std::vector<Identity*> everyone(hand_ins.begin(), hand_ins.end());
  for (Submitter& absent : absences.students) everyone.push_back(&absent.who);
  Names names;
  std::set<std::size_t> bound;
  for (Identity* who : everyone) {
    bound.insert(who->decision_rows.begin(), who->decision_rows.end());
    for (const RosterRow& row : who->roster_rows) names.add(who, {row.id, row.name, row.text(), row.text_with_line()});
  }
  for (std::size_t place = 0; place < sheet.rows.size(); ++place) {
    const DecisionRow& row = sheet.rows[place];
    const Decision& decision = row.decision;
    if (decision.percentage > 0 && decision.percentage <= course.full_points && course.full_points < 100 &&
        decision.score.find_first_of("%/") == std::string::npos)
      note(at_path(row.place, message("decision.maybe-points", decision.score, points_text(course.full_points))));
    if (bound.contains(place)) continue;
    Identity* const who = names.find(row);
    if (who != nullptr && who->absent && scope != Scope::kWholeClass) {
      // In part of a class they may not be absent but unseen, so the row is only kept.
      who->decision_rows.push_back(place);
    } else if (who != nullptr && decision.owner.empty()) {
      if (who->roster_rows.size() > 1) row.fail(message("decision.one-member", row.cells[kSubmitter], who->submitter));
      bind(*who, place, sheet, saved);
      if (who->absent && !decision.use.empty()) who->decision->lapse = message("decision.file-gone", decision.use);
    } else if (scope == Scope::kWholeClass) {
      note(at_path(row.place, message("decision.submitter-gone", row.cells[kSubmitter])), place);
    }
  }
}

/// The students whom an `owner` names. Throws Failure unless that is clear.
std::vector<std::size_t> students_named_by(const Identity& who, const Course& course) {
  const std::string& owner = who.decision->owner;
  // Canvas names only one member of a group, so there may be a list.
  const bool is_list = meanings_of(owner, course).empty();
  std::vector<std::size_t> students;
  for (std::string_view rest = owner; !rest.empty();) {
    const std::string_view name = rest.substr(0, is_list ? rest.find_first_of(";+") : rest.size());
    rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    const auto meanings = meanings_of(trimmed(name), course);
    if (meanings.size() != 1) {
      const std::string place =
          who.decision_rows.empty() ? who.submitter : course.decisions.rows[who.decision_rows.back()].place;
      throw Failure(
          at_path(place, message(meanings.empty() ? "decision.no-such-owner" : "decision.which-owner", trimmed(name))));
    }
    students.insert(students.end(), meanings.begin()->begin(), meanings.begin()->end());
  }
  return students;
}

NoteRecord roster_note(const Message& said) { return {.name = "roster", .message = said, .about_roster = true}; }

/// A worksheet is for one assignment at one time, and so can show that it and the download do not go together.
Message doubt_about_worksheet(const Identity& who, const Student& student, const Roster& roster) {
  if (roster.site != Site::kMoodle) return {};
  const std::string first_phrase = normalised(student.status.substr(0, student.status.find(" - ")));
  if (has_any_part(first_phrase, "nosubmission notsubmitted noattempt 미제출 없 않 안함"))
    return message("owner.not-submitted", student.row.text());
  const std::optional<std::size_t> group = roster.column(Holds::kTeam);
  const bool is_groups = group && normalised(roster.cell(student, *group)) == normalised(who.label);
  const bool is_told = who.valid_decision() != nullptr && !who.decision->owner.empty();
  const bool disagree = who.site == Site::kMoodle && !who.id.empty() && who.id != student.row.id;
  return disagree && !is_groups && !is_told ? message("owner.other-number", who.id, student.row.id) : Message();
}

/// Whether most teams' names have a whole team in more than one section.
bool teams_recur(const Roster& roster, std::size_t team_column, std::size_t section_column) {
  std::map<std::string, std::map<std::string, int>> sizes;  // of each team, by section
  for (const Student& student : roster.students)
    ++sizes[normalised(roster.cell(student, team_column))][normalised(roster.cell(student, section_column))];
  sizes.erase("");
  const auto recurs = [](const auto& team) {
    return std::ranges::count_if(team.second, [](const auto& section) { return section.second > 1; }) > 1;
  };
  return 2 * std::ranges::count_if(sizes, recurs) > std::ssize(sizes);
}

/// Where each section has its own `Team 1`, that name does not say whose work a hand-in is.
void doubt_teams_of_sections(const Roster& roster, std::span<Match> matches) {
  const std::optional<std::size_t> team = roster.column(Holds::kTeam);
  const std::optional<std::size_t> section = roster.column(Holds::kSection);
  if (!section) return;
  std::vector<Match*> spanning;
  std::set<std::vector<std::size_t>> teams;
  for (Match& match : matches) {
    std::set<std::string> sections;
    for (const std::size_t one : match.students)
      sections.insert(normalised(roster.cell(roster.students[one], *section)));
    if (match.outcome != Match::Outcome::kSure || sections.size() == 1) continue;
    spanning.push_back(&match);
    teams.insert(match.students);
  }
  if (teams.size() == spanning.size() && !(team && teams_recur(roster, *team, *section))) return;
  for (Match* match : spanning) match->outcome = Match::Outcome::kSeveral;
}

class OwnerFinder {
 public:
  OwnerFinder(std::span<Identity* const> hand_ins, const Course& course)
      : roster_(*course.roster), owned_(roster_.students.size()) {
    std::vector<Label> labels;
    std::vector<Identity*> bearers;
    for (Identity* who : hand_ins) {
      who->roster_rows.clear();
      who->owner_doubt = {};
      who->work.rivals = Work::kNone;
      if (who->valid_decision() != nullptr && !who->decision->owner.empty()) {
        if (who->decision->owner != Decision::kNobody) give(*who, students_named_by(*who, course));
        continue;
      }
      if (who->members.empty()) labels.push_back({who->label, who->id, who->site});
      for (const Member& member : who->members) labels.push_back({member.name, member.id, who->site});
      bearers.resize(labels.size(), who);
    }
    std::vector<Match> matches = match_class(*course.index, labels).matches;
    doubt_teams_of_sections(roster_, matches);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (matches[i].outcome == Match::Outcome::kSure) give(*bearers[i], matches[i].students);
    }
    for (const Student& student : roster_.students) {
      if (owned_[student.row.student].empty() && !student.is_test) absent_.push_back(student.row.student);
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (matches[i].outcome != Match::Outcome::kSure) doubt(*bearers[i], labels[i], matches[i]);
    }
    for (Identity* who : hand_ins) note_rivals(*who);
    for (std::size_t student = 0; student < owned_.size(); ++student) doubt_if_several(owned_[student], student);
    for (const Identity* who : hand_ins) {
      if (!who->owner_doubt.empty()) notes_.push_back(roster_note(at_path(who->submitter, who->owner_doubt)));
    }
  }

  [[nodiscard]] Absences absences() const {
    Absences absences{.notes = notes_};
    for (const Message& said : roster_.notes) absences.notes.push_back(roster_note(said));
    for (const std::size_t student : absent_) {
      const RosterRow& row = roster_.students[student].row;
      const std::string name = row.name.empty() ? row.id : row.name;
      const std::string none(Work::kNone);
      const Identity who{.submitter = name,
                         .id = row.id,
                         .label = name,
                         .roster_rows = {row},
                         .absent = true,
                         .work = {.files = none, .rivals = none}};
      absences.students.push_back({.who = who, .computed = {.score = 0}});
    }
    return absences;
  }

 private:
  void give(Identity& who, std::span<const std::size_t> students) {
    for (const std::size_t place : students) {
      if (std::ranges::count(owned_[place], &who) > 0) continue;
      const Student& student = roster_.students[place];
      owned_[place].push_back(&who);
      who.roster_rows.push_back(student.row);
      const std::optional<bool> first_late = roster_.students[who.roster_rows.front().student].late;
      if (student.late.value_or(false) != first_late.value_or(false)) who.upload_doubt = message("owner.some-late");
      who.came_late = student.late.value_or(who.came_late);
      if (who.upload_doubt.empty()) who.upload_doubt = doubt_about_worksheet(who, student, roster_);
    }
  }

  [[nodiscard]] Message first_rows(std::span<const std::size_t> students) const {
    constexpr std::size_t kMostNamed = 5;
    std::vector<Message> rows;
    for (const std::size_t student : students.first(std::min(students.size(), kMostNamed)))
      rows.push_back(literal(roster_.students[student].row.text()));
    if (students.size() > kMostNamed) rows.push_back(message("copies.more-submitters", students.size() - kMostNamed));
    return list_of(rows);
  }

  void doubt(Identity& who, const Label& label, const Match& match) const {
    Message said = message(label.name.empty() ? "owner.unnamed" : "owner.no-row");
    if (match.outcome != Match::Outcome::kNoRow) {
      said = message(match.outcome == Match::Outcome::kSeveral ? "owner.several" : "owner.partly",
                     first_rows(match.students));
    } else if (!absent_.empty()) {
      said = message("owner.open-rows", said, first_rows(absent_));
    }
    who.owner_doubt = list_of({who.owner_doubt, at_path(who.members.empty() ? "" : label.name, said)});
  }

  void note_rivals(Identity& who) const {
    std::vector<std::string> rivals;
    for (const RosterRow& row : who.roster_rows) {
      for (const Identity* other : owned_[row.student]) {
        if (other != &who) rivals.push_back(other->work.files);
      }
    }
    who.work.rivals = work_part(rivals);
    if (who.valid_decision() != nullptr) who.decision->lapse = lapse_of(*who.decision, who.work);
  }

  /// Of one student's several hand-ins, the one that the teacher has given a score or a file counts.
  void doubt_if_several(std::vector<Identity*> own, std::size_t student) {
    enum Weight : std::uint8_t { kUndecided, kSkipped, kChosen };
    const auto weight = [](const Identity* who) {
      const Decision* const decision = who->valid_decision();
      if (decision == nullptr || (decision->score.empty() && decision->use.empty())) return kUndecided;
      return decision->score == Decision::kSkip ? kSkipped : kChosen;
    };
    std::ranges::stable_sort(own, std::greater(), weight);
    for (std::size_t i = 0; i < own.size() && own.size() > 1; ++i) {
      if (weight(own[0]) > weight(own[1]) || weight(own[0]) == kSkipped) {
        if (i > 0) std::erase_if(own[i]->roster_rows, [&](const RosterRow& row) { return row.student == student; });
        if (weight(own[i]) == kUndecided && own[i]->roster_rows.empty())
          notes_.push_back(roster_note(at_path(own[i]->submitter, message("owner.set-aside", own[0]->submitter))));
      } else if (own[i]->owner_doubt.empty()) {
        own[i]->owner_doubt = message("owner.another", own[i == 0 ? 1 : 0]->submitter);
      }
    }
  }

  const Roster& roster_;
  std::vector<std::vector<Identity*>> owned_;  // for each student
  std::vector<std::size_t> absent_;
  std::vector<NoteRecord> notes_;
};

bool has_source_of_lateness(std::span<Identity* const> hand_ins, const Course& course) {
  const auto tells = [](const Identity* who) {
    return who->site == Site::kCanvas || who->came_late || (who->decision && who->decision->late);
  };
  return !course.options.late_column.empty() || std::ranges::any_of(hand_ins, tells) ||
         (course.roster && course.roster->site == Site::kMoodle && course.roster->column(Holds::kStatus));
}

}  // namespace

Absences assign_owners(std::span<Identity* const> hand_ins, const Course& course, Scope scope,
                       std::optional<Absences> saved) {
  bind_to_hand_ins(hand_ins, course.decisions, saved.has_value());
  for (const DecisionRow& row : course.decisions.rows) {
    if (!course.roster && !saved && !row.decision.owner.empty() && row.decision.owner != Decision::kNobody)
      row.fail(message("decision.needs-roster"));
  }
  Absences absences = course.roster ? OwnerFinder(hand_ins, course).absences() : saved.value_or(Absences());
  std::map<std::string, Decision> earlier;
  if (saved) {
    for (const Submitter& one : saved->students) {
      if (one.who.decision) earlier[one.who.handle()] = *one.who.decision;
    }
  }
  for (Submitter& one : absences.students) {
    if (earlier.contains(one.who.handle())) one.who.decision = earlier[one.who.handle()];
  }
  bind_to_students(hand_ins, absences, course, scope, saved.has_value());

  const Message no_lateness = message("roster.no-lateness");
  if (course.options.late_penalty > 0 && !has_source_of_lateness(hand_ins, course) &&
      std::ranges::count(absences.notes, no_lateness, &NoteRecord::message) == 0)
    absences.notes.push_back(roster_note(no_lateness));
  return absences;
}

}  // namespace gridrun
