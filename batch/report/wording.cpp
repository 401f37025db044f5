#include "batch/report/wording.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/games/case_text.hpp"
#include "core/testgen/mistake_search.hpp"
#include "core/text/names.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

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

Message describe_lateness(const Submitter& one) {
  if (!one.mark.late) return one.who.came_late ? message("mark.waived") : Message();
  return one.mark.late_penalty > 0 ? message("mark.penalty", points_text(one.mark.late_penalty)) : message("mark.late");
}

Message need_of(const Submitter& one) {
  if (one.mark.cell) return one.mark.cell->waits ? one.mark.cell->why_not : Message();
  return one.mark.review.empty() && !one.mark.score ? message("verdict.JE") : one.mark.review;
}

Message describe_owners(const Identity& who) {
  std::vector<Message> owners;
  owners.reserve(who.roster_rows.size() + who.members.size());
  for (const RosterRow& row : who.roster_rows) owners.push_back(literal(row.text()));
  if (!owners.empty()) return list_of(owners, ", ");
  for (const Member& member : who.members) owners.push_back(literal(joined({member.id, member.name}, " ")));
  return list_of(owners, ", ");
}

Message arithmetic_of(const Submitter& one, const StartRecord& start) {
  if (!one.computed.score || one.who.absent) return {};
  Share share = one.share;
  const char* key = start.strength ? (start.programs ? "sum.programs" : "sum.mistakes") : "sum.cases";
  if (!one.attempts.empty()) {
    const SubmissionRecord& last = one.attempts.back();
    if (last.all_or_nothing) return message("sum.all-or-nothing", percentage(*one.computed.score));
    key = last.total_weight ? "sum.weights" : "sum.tests";
    share = {last.passed_weight.value_or(last.passed), last.total_weight.value_or(last.total)};
  }
  if (share.possible == 0) return {};
  const auto number = [](double value) { return points_text(std::round(value * 1e4) / 1e4); };
  const bool has_too_few = one.good_cases && one.good_cases < start.min_cases;
  const Message factors = list_of({message(key, number(share.earned), number(share.possible)),
                                   has_too_few ? message("sum.too-few", *one.good_cases, *start.min_cases) : Message()},
                                  " ");
  return message("sum.score", factors, percentage(*one.computed.score));
}

std::array<int, 10> spread_of(const std::vector<double>& scores) {
  std::array<int, 10> counts{};
  // As the score is shown, to one decimal place.
  for (const double score : scores) ++counts[std::clamp(static_cast<int>((score + 0.05) / 10), 0, 9)];
  return counts;
}

Message describe_scores(const std::vector<double>& scores) {
  if (scores.empty()) return {};
  const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
  return message("sum.class", percentage(mean), percentage(*median_of(scores)), scores.size());
}

std::vector<Message> own_notes_on(const Submitter& one, const StartRecord& start) {
  std::vector<Message> notes;
  if (one.cases.empty() && one.attempts.empty())
    notes.push_back(message(one.who.absent ? "roster.absent" : "check.nothing"));
  if (one.good_cases && one.good_cases < start.min_cases)
    notes.push_back(message("strength.too-few", *one.good_cases, *start.min_cases));
  const auto not_counted =
      std::ranges::count_if(one.cases, [](const CheckedCase& checked) { return checked.excluded.has_value(); });
  if (not_counted > 0) notes.push_back(message("strength.not-counted", not_counted));
  std::vector<Message> on_files;
  on_files.reserve(one.notes.size());
  for (const NoteRecord& note : one.notes) on_files.push_back(at_path(note.name, note.message));
  abridge(on_files, 3, "check.more-files");
  notes.insert(notes.end(), on_files.begin(), on_files.end());
  return notes;
}

std::vector<Message> notes_on_submitters(const Results& results, std::span<const CopiesRecord> groups) {
  std::map<std::string, std::vector<Message>> copies;
  for (const CopiesRecord& group : groups) {
    const Message shared = describe_copies(group);
    for (const std::string& name : group.submitters)
      copies[name].push_back(message("copies.shared-with", shared, others_in(group, name)));
  }
  std::vector<Message> notes;
  for (const Submitter& one : results.submitters) {
    // One who is absent may have the name of a hand-in, and comes after it.
    std::vector<Message> shared = std::exchange(copies[one.who.submitter], {});
    abridge(shared, 3, "copies.more-groups");
    notes.push_back(list_of({list_of(own_notes_on(one, results.start)), list_of(shared)}));
  }
  return notes;
}

std::map<Game, SituationCoverage> coverage_of(const Submitter& one) {
  std::map<Game, SituationCoverage> all;
  for (const CheckedCase& checked : one.cases) {
    if (!checked.game || !checked.situations || checked.error) continue;
    const auto names = situation_names(*checked.game);
    SituationCoverage& coverage = all[*checked.game];
    coverage.counts.resize(names.size());
    ++coverage.cases;
    for (const std::string& situation : *checked.situations) {
      if (const std::optional<int> found = find_name<int>(names, situation)) ++coverage.counts[*found];
    }
  }
  for (auto& [game, coverage] : all) {
    for (std::size_t i = 0; i < coverage.counts.size(); ++i)
      (coverage.counts[i] > 0 ? coverage.reached : coverage.missed).emplace_back(situation_names(game)[i]);
  }
  return all;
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
  } else if (one.verdict == Verdict::kWa) {
    parts.push_back(message("check.wrong-claim", one.claimed.value_or(""), one.answer_text()));
    if (one.answer)
      parts.push_back(facts_of(*one.game).explain_wrong_claim(numbers_of(*one.answer), one.claimed.value_or("")));
  } else if (one.verdict == Verdict::kValid || one.verdict == Verdict::kMissing) {
    parts.push_back(message("check.no-claim", one.answer_text()));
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
  if (group.of_programs) return message("copies.program");
  std::vector<std::pair<Message, int>> counts;  // by what differs
  for (const SharedCase& shared : group.cases) {
    const auto found = std::ranges::find(counts, shared.difference, &std::pair<Message, int>::first);
    ++(found != counts.end() ? *found : counts.emplace_back(shared.difference, 0)).second;
  }
  std::vector<Message> parts;
  if (group.out_of > 0) parts.push_back(message("copies.share", group.cases.size(), group.out_of));
  for (const auto& [difference, count] : counts) {
    if (!difference.empty()) {
      parts.push_back(message(group.out_of > 0 ? "copies.near-of-them" : "copies.near", count, difference));
    } else if (group.out_of == 0) {
      parts.push_back(message("copies.exact", count));
    }
  }
  return list_of(parts, ", ");
}

std::vector<Message> describe_baseline(const BaselineRecord& baseline, const StartRecord& start) {
  const int catchable = baseline.mistakes - baseline.given - baseline.out_of_reach;
  std::vector<Message> facts{
      message(start.programs ? "baseline.programs" : "baseline.mistakes", catchable, baseline.mistakes)};
  if (baseline.given > 0) facts.push_back(message("baseline.given", baseline.given));
  if (baseline.out_of_reach > 0)
    facts.push_back(message(start.programs ? "baseline.never-fail" : "baseline.out-of-reach", baseline.out_of_reach));
  if (start.scoring == Scoring::kFocused) facts.push_back(message("baseline.focused", kFullCreditFactor));
  for (const RandomScore& random : baseline.random)
    facts.push_back(
        message(random.small ? "baseline.small" : "baseline.all-sizes", random.cases, percentage(random.score)));
  if (baseline.median) facts.push_back(message("baseline.median", percentage(*baseline.median)));
  return facts;
}

std::vector<Message> warnings_about(const BaselineRecord& baseline, const StartRecord& start) {
  std::vector<Message> warnings;
  const auto best = std::ranges::max_element(baseline.random, {}, &RandomScore::score);
  if (best != baseline.random.end() && baseline.median && best->score > *baseline.median) {
    warnings.push_back(message(start.scoring == Scoring::kFocused ? "baseline.beats-focused" : "baseline.beats",
                               percentage(best->score), percentage(*baseline.median)));
  }

  return warnings;
}

std::string heat_row(const Submitter& one, const std::vector<MistakeRecord>& mistakes) {
  if (!one.strength) return "";
  std::map<std::string_view, char> signs;
  for (const std::string& name : one.strength->missed) signs[name] = '.';
  for (const PartCredit& part : one.strength->partial) signs[part.name] = '+';
  std::string row;
  for (const MistakeRecord& mistake : mistakes)
    row += mistake.catchable ? signs.try_emplace(mistake.name, '#').first->second : '-';
  return row;
}

Message label_of(const MistakeRecord& mistake, const StartRecord& start) {
  return start.programs ? literal(mistake.name) : title_of_mistake(mistake.game.value_or(Game()), mistake.name);
}

Message detail_of(const MistakeRecord& mistake, const StartRecord& start) {
  if (!start.programs) return mistake.description;
  if (mistake.given) return message("strength.fails-given");
  if (!mistake.first_input.empty()) return message("strength.fails-input", mistake.first_input);
  return message(mistake.reachable ? "strength.fails-built-in" : "strength.fails-nothing");
}

}  // namespace gridrun
