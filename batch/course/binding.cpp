#include "batch/course/binding.hpp"

#include <algorithm>
#include <set>

#include "batch/course/decision_sheet.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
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

}  // namespace

void bind_to_hand_ins(std::span<Identity* const> hand_ins, const DecisionSheet& sheet, bool saved) {
  if (sheet.rows.empty()) return;
  Names names;
  for (Identity* who : hand_ins) names.add(who, {who->submitter, who->id, who->label});
  for (std::size_t place = 0; place < sheet.rows.size(); ++place) {
    if (Identity* const who = names.find(sheet.rows[place])) bind(*who, place, sheet, saved);
  }
}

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

bool choose_work(HandIn& hand_in) {
  std::optional<Decision>& decision = hand_in.who.decision;
  if (hand_in.who.valid_decision() == nullptr || decision->use.empty()) return false;
  std::string use = decision->use.substr(0, decision->use.find_last_not_of("/\\") + 1);
  std::ranges::replace(use, '\\', '/');
  // A review names a file as its submitter did, so that will do too.
  const bool by_whole_name =
      std::ranges::any_of(hand_in.files, [&](const SubmittedFile& one) { return is_within(one.file->name, use); });
  const auto name_of = [&](const SubmittedFile& one) { return by_whole_name ? one.file->name : one.own_name; };

  if (std::ranges::none_of(hand_in.files, [&](const SubmittedFile& one) { return is_within(name_of(one), use); })) {
    decision->lapse = message("decision.file-gone", decision->use);
    return false;
  }
  for (SubmittedFile& one : hand_in.files) {
    one.set_aside = !is_within(name_of(one), use);
    one.chosen = name_of(one) == use && !one.file->only_listed();
  }
  return true;
}

void settle_set_aside(HandIn& hand_in) {
  for (FileUse& use : hand_in.uses) {
    const SubmittedFile& one = *std::ranges::lower_bound(hand_in.files, use.file, {}, &SubmittedFile::file);
    if (one.set_aside && use.role == FileRole::kUnused && !use.file->only_listed())
      use = {use.file, use.role, Reason::kSetAside};
    if (one.chosen && use.role != FileRole::kUnused) use.doubtful = false;
  }
}

}  // namespace gridrun
