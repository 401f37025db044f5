#include "batch/report/check_gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "batch/report/views.hpp"
#include "core/games.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

std::string placed(const Diagnostic& diagnostic) {
  return diagnostic.line > 0 ? fmt::format("line {}: {}", diagnostic.line, diagnostic.message) : diagnostic.message;
}

void add_coverage(CheckGradebook::Entry& entry, const CaseRecord& one) {
  const std::optional<AnyGame> game = game_named(one.game);
  if (!game || !one.situations || one.error) return;
  const auto names = situation_names(*game);
  Coverage& coverage = entry.coverage[one.game];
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
  for (const auto& [game, coverage] : entry.coverage) {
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
  entries_.back().notes.push_back(note.name + ": " + note.message);
}

void CheckGradebook::on(const EndRecord& /*end*/) {
  for (Entry& entry : entries_) finish(entry);
}

void CheckGradebook::finish(Entry& entry) const {
  for (auto& [game, coverage] : entry.coverage) {
    const auto names = situation_names(game_named(game).value());
    for (std::size_t i = 0; i < names.size(); ++i)
      (coverage.counts[i] > 0 ? coverage.reached : coverage.missed).emplace_back(names[i]);
  }

  std::vector<std::string> sharers;
  sharers.reserve(entry.shared_with.size());
  for (const auto& [other, cases] : entry.shared_with) {
    sharers.push_back(fmt::format("{} as {}", counted(cases, "case"), entries_[other].who.submitter));
  }
  abridge(sharers, 3, "more submitters");
  abridge(entry.notes, 3, "more files were passed over");
  if (!sharers.empty()) entry.notes.insert(entry.notes.begin(), "the same " + joined(sharers, ", "));
  if (entry.cases == 0) entry.notes.insert(entry.notes.begin(), "nothing to grade");
}

Table CheckGradebook::table(bool spelled_out) const {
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
    row.insert(row.end(), {percentage(entry.score()), joined(entry.notes)});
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

std::string detail_of(const CaseRecord& one) {
  if (one.verdict == Verdict::kAc && one.notes.empty() && !one.same_as) return "";
  std::vector<std::string> parts;
  if (one.error) {
    parts.push_back(placed(*one.error));
  } else if (one.verdict == Verdict::kWa) {
    const std::string claimed = one.claimed.value_or("");
    const std::string answer = one.answer.value_or("");
    parts.push_back(fmt::format("claimed {}, but the answer is {}", claimed, answer));
    parts.push_back(describe_difference(one.game, answer, claimed));
  } else if (one.verdict && one.verdict != Verdict::kAc) {
    parts.push_back("no answer is claimed; it is " + one.answer.value_or(""));
  }
  if (one.same_as) parts.push_back("the same case as " + one.same_as->name);
  parts.insert(parts.end(), one.notes.begin(), one.notes.end());
  return joined(parts);
}

}  // namespace gridrun
