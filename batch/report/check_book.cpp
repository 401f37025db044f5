#include "batch/report/check_book.hpp"

#include <fmt/core.h>

#include "batch/report/views.hpp"

namespace gridrun {
namespace {

constexpr std::array kCheckVerdicts{Verdict::kAc, Verdict::kWa, Verdict::kValid, Verdict::kInvalid, Verdict::kMissing};

std::string placed(const Problem& problem) {
  return problem.line > 0 ? fmt::format("line {}: {}", problem.line, problem.message) : problem.message;
}

}  // namespace

double CheckBook::Entry::score() const {
  const std::int64_t passed = verdicts[Verdict::kAc] + verdicts[Verdict::kValid];
  return cases == 0 ? 0 : 100 * static_cast<double>(passed) / static_cast<double>(cases);
}

void CheckBook::on(const SubmitterRecord& submitter) { entry_of(submitter.submitter).who = submitter; }

void CheckBook::on(const CaseRecord& one) {
  if (!one.verdict) return;
  Entry& entry = entry_of(one.submitter);
  ++entry.cases;
  ++entry.verdicts[*one.verdict];
}

void CheckBook::on(const NoteRecord& note) {
  if (entries_.empty() || entries_.back().who.submitter != note.submitter) return;
  entries_.back().notes.push_back(note.name + ": " + note.message);
}

void CheckBook::on(const EndRecord& /*end*/) {
  constexpr std::size_t kMostNotes = 3;
  for (Entry& entry : entries_) {
    if (entry.notes.size() > kMostNotes + 1) {
      const std::size_t more = entry.notes.size() - kMostNotes;
      entry.notes.resize(kMostNotes);
      entry.notes.push_back(fmt::format("{} more files were passed over", more));
    }
    if (entry.cases == 0) entry.notes.insert(entry.notes.begin(), "nothing to grade");
  }
}

Table CheckBook::table() const {
  Table table{.header = {"submitter", "id", "late", "cases"}};
  for (const Verdict verdict : kCheckVerdicts) table.header.emplace_back(name_of(verdict));
  table.header.insert(table.header.end(), {"score", "notes"});
  for (const Entry& entry : entries_) {
    auto& row = table.rows.emplace_back();
    row = {entry.who.submitter, entry.who.id, entry.who.late ? "late" : "", std::to_string(entry.cases)};
    for (const Verdict verdict : kCheckVerdicts) row.push_back(std::to_string(entry.verdicts[verdict]));
    row.insert(row.end(), {percentage(entry.score()), joined(entry.notes)});
  }
  return table;
}

/// A submitter's records come together.
CheckBook::Entry& CheckBook::entry_of(const std::string& submitter) {
  if (entries_.empty() || entries_.back().who.submitter != submitter) entries_.push_back({.who = {submitter}});
  return entries_.back();
}

std::string detail_of(const CaseRecord& one) {
  if (one.verdict == Verdict::kAc && one.notes.empty()) return "";
  std::vector<std::string> parts;
  if (one.error) {
    parts.push_back(placed(*one.error));
  } else if (one.verdict == Verdict::kWa) {
    const std::string claimed = one.claimed.value_or("");
    const std::string answer = one.answer.value_or("");
    parts.push_back(fmt::format("claimed {}, but the answer is {}", claimed, answer));
    parts.push_back(describe_difference(one.game, answer, claimed));
  } else if (one.verdict != Verdict::kAc) {
    parts.push_back("no answer is claimed; it is " + one.answer.value_or(""));
  }
  parts.insert(parts.end(), one.notes.begin(), one.notes.end());
  return joined(parts);
}

}  // namespace gridrun
