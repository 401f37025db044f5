#include "batch/report/check_summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/system/failure.hpp"
#include "core/games/games.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

void add_coverage(CheckSummary::Entry& entry, const CheckedCase& one) {
  if (!one.game || !one.situations || one.error) return;
  const auto names = situation_names(*one.game);
  SituationCoverage& coverage = entry.coverage[*one.game];
  coverage.counts.resize(names.size());
  ++coverage.cases;
  for (const std::string& situation : *one.situations) {
    if (const std::optional<int> found = find_name<int>(names, situation)) ++coverage.counts[*found];
  }
}

/// The cells of the columns `coverage`, `reached` and `missed`.
std::array<std::string, 3> coverage_cells(const CheckSummary::Entry& entry, const Messages& messages) {
  std::array<std::vector<std::string>, 3> parts;
  for (const auto& [which, coverage] : entry.coverage) {
    const std::string game = messages(fmt::format("{}.title", name_of(which)));
    parts[0].push_back(fmt::format("{} {}/{}", game, coverage.reached.size(), coverage.counts.size()));
    parts[1].push_back(game + ": " + joined(coverage.reached, " "));
    parts[2].push_back(coverage.missed.empty() ? "" : game + ": " + joined(coverage.missed, " "));
  }
  return {joined(parts[0]), joined(parts[1]), joined(parts[2])};
}

/// The group's other members, or the first few of them.
Message others_in(const CopiesRecord& group, const std::string& submitter) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<Message> others;
  for (auto other = group.submitters.begin(); other != group.submitters.end() && others.size() < kMostNamed; ++other) {
    if (*other != submitter) others.push_back(literal(*other));
  }
  const std::size_t unnamed = group.submitters.size() - 1 - others.size();
  if (unnamed > 0) others.push_back(message("copies.more-submitters", unnamed));
  return list_of(others, ", ");
}

/// Every count is of catchable mistakes, as the score's is.
Message describe_catches(const CheckedCase& one) {
  if (one.excluded) return describe(*one.excluded);
  if (one.would_catch) return message("strength.would-catch", one.counted_catches);
  if (!one.catches || (one.catches->empty() && !passes(one.verdict))) return {};
  if (one.counted_catches == 0)
    return message(one.catches->empty() ? "strength.catches-nothing" : "strength.catches-nothing-counted");
  const Message catches = message(one.redundant ? "strength.adds-nothing" : "strength.catches", one.counted_catches);
  return list_of({catches, one.size > 0 ? message("strength.size", one.size) : Message()});
}

}  // namespace

void CheckSummary::on(const SubmitterRecord& submitter) {
  positions_.emplace(submitter.submitter, entries_.size());
  entries_.push_back({submitter});
}

void CheckSummary::on(const CheckedCase& one) {
  Entry& entry = entries_.back();
  ++entry.cases;
  ++entry.verdicts[one.verdict];
  if (one.excluded) ++entry.not_counted;
  add_coverage(entry, one);
}

void CheckSummary::on(const NoteRecord& note) {
  if (entries_.empty() || entries_.back().who.submitter != note.submitter) return;
  entries_.back().own_notes.push_back(at_path(note.name, note.message));
}

void CheckSummary::on(const CopiesRecord& group) {
  copies_.push_back(group);
  const Message shared = describe_copies(group);
  for (const std::string& submitter : group.submitters) {
    const auto found = positions_.find(submitter);
    if (found == positions_.end()) continue;
    entries_[found->second].copy_notes.push_back(message("copies.shared-with", shared, others_in(group, submitter)));
  }
}

void CheckSummary::on(const EndRecord& /*end*/) {
  for (Entry& entry : entries_) finish(entry);
}

void CheckSummary::finish(Entry& entry) const {
  for (auto& [game, coverage] : entry.coverage) {
    const auto names = situation_names(game);
    for (std::size_t i = 0; i < names.size(); ++i) {
      (coverage.counts[i] > 0 ? coverage.reached : coverage.missed).emplace_back(names[i]);
    }
  }
  abridge(entry.copy_notes, 3, "copies.more-groups");
  abridge(entry.own_notes, 3, "check.more-files");
  const auto note = [&](const Message& said) { entry.own_notes.insert(entry.own_notes.begin(), said); };
  if (entry.not_counted > 0) note(message("strength.not-counted", entry.not_counted));
  if (const auto good = entry.who.good_cases; good && good < start_.min_cases) {
    note(message("strength.too-few", *good, *start_.min_cases));
  }
  if (entry.cases == 0) note(message(entry.who.absent ? "roster.absent" : "check.nothing"));
}

Table CheckSummary::table(const Messages& messages, bool spelled_out) const {
  const auto cells_of = [&](const Entry& entry) {
    Gradebook::Cells cells{{"cases", std::to_string(entry.cases)}};
    for (const Verdict verdict : kVerdicts)
      cells.emplace_back(name_of(verdict), std::to_string(entry.verdicts[verdict]));
    if (const Strength strength = entry.who.strength.value_or(Strength()); start_.strength)
      cells.insert(cells.end(),
                   {{"caught", std::to_string(strength.caught)}, {"catchable", std::to_string(strength.catchable)}});
    cells.emplace_back("score", score_text(entry.who));
    constexpr std::array kCoverageTitles{"coverage", "reached", "missed"};
    for (int i = 0; start_.coverage && i < (spelled_out ? 3 : 1); ++i)
      cells.emplace_back(kCoverageTitles[i],
                         coverage_cells(entry, spelled_out ? Messages(Language::kEnglish) : messages)[i]);
    cells.emplace_back("notes", messages(entry.notes()));
    return cells;
  };
  Gradebook gradebook(cells_of({}), messages);
  for (const Entry& entry : entries_) gradebook.add(entry.who, cells_of(entry));
  return gradebook.table();
}

Message warnings_of(const CaseRecord& one) {
  std::vector<Message> parts;
  parts.reserve(one.warnings.size());
  for (const Diagnostic& warning : one.warnings) parts.push_back(with_line(warning));
  return list_of(parts);
}

Message detail_of(const CaseRecord& one) {
  return list_of({one.error ? with_line(*one.error) : Message(), warnings_of(one)});
}

Message detail_of(const CheckedCase& one, Reader reader) {
  std::vector<Message> parts;
  if (one.error) {
    parts.push_back(with_line(*one.error));
  } else if (one.answer && one.verdict == Verdict::kWa) {
    parts.push_back(message("check.wrong-claim", one.claimed.value_or(""), to_string(*one.answer)));
    parts.push_back(facts_of(*one.game).explain_wrong_claim(numbers_of(*one.answer), one.claimed.value_or("")));
  } else if (one.answer && one.verdict != Verdict::kAc) {
    parts.push_back(message("check.no-claim", to_string(*one.answer)));
  }
  parts.push_back(describe_catches(one));
  if (reader == Reader::kTeacher && one.same_as) {
    parts.push_back(message("check.same-case", one.same_as->name));
  } else if (reader == Reader::kTeacher && !one.similar_to.empty()) {
    if (!one.first_copy.empty()) parts.push_back(message("check.same-case", one.first_copy));
    parts.push_back(message("check.similar-case", one.similar_to.front(), one.difference));
  }
  parts.insert(parts.end(), one.notes.begin(), one.notes.end());
  return parts.empty() ? Message() : list_of(parts);
}

Message describe_copies(const CopiesRecord& group) {
  std::vector<std::pair<Message, int>> counts;  // by what differs
  for (const SharedCase& shared : group.cases) {
    const auto found = std::ranges::find(counts, shared.difference, &std::pair<Message, int>::first);
    ++(found != counts.end() ? *found : counts.emplace_back(shared.difference, 0)).second;
  }
  std::vector<Message> parts;
  parts.reserve(counts.size());
  for (const auto& [difference, count] : counts) {
    parts.push_back(difference.empty() ? message("copies.exact", count) : message("copies.near", count, difference));
  }
  return list_of(parts, ", ");
}

}  // namespace gridrun
