#include "batch/report/check_gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/report/wrong_claim.hpp"
#include "batch/system/failure.hpp"
#include "core/testgen/situations.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

void add_coverage(CheckGradebook::Entry& entry, const CaseRecord& one) {
  if (!one.game || !one.situations || one.error) return;
  const auto names = situation_names(*one.game);
  Coverage& coverage = entry.coverage[*one.game];
  coverage.counts.resize(names.size());
  ++coverage.cases;
  for (const std::string& situation : *one.situations) {
    if (const auto found = std::ranges::find(names, situation); found != names.end())
      ++coverage.counts[found - names.begin()];
  }
}

/// The cells of the columns `coverage`, `reached` and `missed`.
std::array<std::string, 3> coverage_cells(const CheckGradebook::Entry& entry) {
  std::array<std::vector<std::string>, 3> parts;
  for (const auto& [which, coverage] : entry.coverage) {
    const std::string game(name_of(which));
    parts[0].push_back(fmt::format("{} {}/{}", game, coverage.reached.size(), coverage.counts.size()));
    parts[1].push_back(game + ": " + joined(coverage.reached, " "));
    parts[2].push_back(coverage.missed.empty() ? "" : game + ": " + joined(coverage.missed, " "));
  }
  return {joined(parts[0]), joined(parts[1]), joined(parts[2])};
}

}  // namespace

double CheckGradebook::Entry::score() const {
  const std::int64_t passed = verdicts[Verdict::kAc] + verdicts[Verdict::kValid];
  return cases == 0 ? 0 : 100 * static_cast<double>(passed) / static_cast<double>(cases);
}

void CheckGradebook::on(const SubmitterRecord& submitter) { entry_of(submitter.submitter).who = submitter; }

void CheckGradebook::on(const CaseRecord& one) {
  if (!one.verdict) return;
  Entry& entry = entry_of(one.submitter);
  ++entry.cases;
  ++entry.verdicts[*one.verdict];
  add_coverage(entry, one);
  if (!one.same_as) return;
  if (const auto other = positions_.find(one.same_as->submitter); other != positions_.end()) {
    ++entry.shared_with[other->second];
    ++entries_[other->second].shared_with[entries_.size() - 1];
  }
}

void CheckGradebook::on(const NoteRecord& note) {
  if (entries_.empty() || entries_.back().who.submitter != note.submitter) return;
  entries_.back().notes.push_back(at_path(note.name, note.message));
}

void CheckGradebook::on(const EndRecord& /*end*/) {
  for (Entry& entry : entries_) finish(entry);
}

void CheckGradebook::finish(Entry& entry) const {
  for (auto& [game, coverage] : entry.coverage) {
    const auto names = situation_names(game);
    for (std::size_t i = 0; i < names.size(); ++i)
      (coverage.counts[i] > 0 ? coverage.reached : coverage.missed).emplace_back(names[i]);
  }

  std::vector<Message> sharers;
  sharers.reserve(entry.shared_with.size());
  for (const auto& [other, cases] : entry.shared_with) {
    sharers.push_back(message("check.shared-with", cases, entries_[other].who.submitter));
  }
  abridge(sharers, 3, "check.more-submitters");
  abridge(entry.notes, 3, "check.more-files");
  if (!sharers.empty()) entry.notes.insert(entry.notes.begin(), message("check.shares", list_of(sharers, ", ")));
  if (entry.cases == 0) entry.notes.insert(entry.notes.begin(), message("check.nothing"));
}

Table CheckGradebook::table(const Messages& messages, bool spelled_out) const {
  const int coverage_columns = !with_coverage_ ? 0 : spelled_out ? 3 : 1;
  const std::array<std::string, 3> coverage_header{"coverage", "reached", "missed"};
  Table table{.header = {"submitter", "id", "late", "cases"}};
  for (const Verdict verdict : kVerdicts) table.header.emplace_back(name_of(verdict));
  table.header.insert(table.header.end(), {"score", "notes"});
  table.header.insert(table.header.end() - 1, coverage_header.begin(), coverage_header.begin() + coverage_columns);
  for (const Entry& entry : entries_) {
    auto& row = table.rows.emplace_back();
    row = {entry.who.submitter, entry.who.id, entry.who.late ? "late" : "", std::to_string(entry.cases)};
    for (const Verdict verdict : kVerdicts) row.push_back(std::to_string(entry.verdicts[verdict]));
    row.insert(row.end(), {percentage(entry.score()), messages(entry.notes)});
    const std::array<std::string, 3> cells = coverage_cells(entry);
    row.insert(row.end() - 1, cells.begin(), cells.begin() + coverage_columns);
  }
  return table;
}

/// A submitter's records come together.
CheckGradebook::Entry& CheckGradebook::entry_of(const std::string& submitter) {
  if (entries_.empty() || entries_.back().who.submitter != submitter) {
    positions_[submitter] = entries_.size();
    entries_.emplace_back().who.submitter = submitter;
  }
  return entries_.back();
}

Message detail_of(const CaseRecord& one) {
  std::vector<Message> parts;
  if (one.error) {
    const auto& [line, cause] = *one.error;
    parts.push_back(line > 0 ? message("check.at-line", line, cause) : cause);
  } else if (one.answer && one.verdict == Verdict::kWa) {
    parts.push_back(message("check.wrong-claim", one.claimed.value_or(""), to_string(*one.answer)));
    parts.push_back(describe_wrong_claim(*one.answer, one.claimed.value_or("")));
  } else if (one.answer && one.verdict && one.verdict != Verdict::kAc) {
    parts.push_back(message("check.no-claim", to_string(*one.answer)));
  }
  if (one.same_as) parts.push_back(message("check.same-case", one.same_as->name));
  parts.insert(parts.end(), one.notes.begin(), one.notes.end());
  return parts.empty() ? Message() : list_of(parts);
}

}  // namespace gridrun
