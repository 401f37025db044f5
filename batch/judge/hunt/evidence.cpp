#include "batch/judge/hunt/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/format/answer_text.hpp"
#include "core/format/claims.hpp"
#include "core/sim/simulation.hpp"
#include "core/testgen/situations.hpp"

namespace gridrun {
namespace {

double failing_share(const Tally& tally) { return static_cast<double>(tally.failing_with) / tally.failing; }
double passing_share(const Tally& tally) { return static_cast<double>(tally.passing_with) / tally.passing; }

/// A fault shows only where its cause is present, so a cause is in all of the failing inputs.
bool may_be_cause(const Tally& tally) {
  return std::min(tally.failing, tally.passing) >= kLeastEvidence && failing_share(tally) >= 0.95 &&
         passing_share(tally) <= 0.35;
}

/// Below this, the top lines are often those of a rule that merely goes with the faulty one.
bool is_sharp(const Tally& tally) { return tally.failing_with == tally.failing && passing_share(tally) <= 0.2; }

double ochiai(const Tally& tally) {
  return tally.failing_with / std::sqrt(static_cast<double>(tally.failing) * (tally.failing_with + tally.passing_with));
}

bool is_as_telling(const Tally& tally, const Tally& best) { return ochiai(tally) >= 0.95 * ochiai(best); }

}  // namespace

bool agrees_with(const Trial& trial, std::string_view mistake, Judge judge) {
  const AnyAnswer wrong = answer_to(trial.setup, {judge, std::string(mistake)});
  const std::span<const int> numbers = numbers_of(wrong);
  if (numbers.empty()) return trial.failed();
  if (!trial.failed()) return is_accepted(to_string(wrong), answer_to(trial.setup, {judge}), judge);
  const int size = static_cast<int>(numbers.size());
  return trial.result.verdict == Verdict::kWa && claims(claims_in(trial.result.got, {&size, 1}).front(), wrong);
}

std::vector<SituationEvidence> common_situations(std::span<const Trial> trials) {
  std::vector<SituationEvidence> all;
  for (const std::string_view name : situation_names(game_of(trials.front().setup))) all.push_back({std::string(name)});
  for (const Trial& trial : trials) {
    const Situations reached = situations_of(trial.setup);
    for (std::size_t i = 0; i < all.size(); ++i) {
      Tally& tally = all[i].tally;
      ++(trial.failed() ? tally.failing : tally.passing);
      if (reached[i]) ++(trial.failed() ? tally.failing_with : tally.passing_with);
    }
  }
  std::erase_if(all, [](const SituationEvidence& one) { return !may_be_cause(one.tally); });
  std::ranges::stable_sort(all, std::greater(), [](const SituationEvidence& one) { return ochiai(one.tally); });
  const Tally best = all.empty() ? Tally() : all.front().tally;
  std::erase_if(all, [&](const SituationEvidence& one) { return !is_as_telling(one.tally, best); });
  all.resize(std::min<std::size_t>(all.size(), 3));
  return all;
}

std::vector<Suspect> rank_lines(std::span<const Coverage> failing, std::span<const Coverage> passing) {
  std::map<CodePoint, Tally> tallies;
  for (const Coverage& run : failing) {
    for (const CodePoint& point : run) ++tallies[point].failing_with;
  }
  for (const Coverage& run : passing) {
    for (const CodePoint& point : run) ++tallies[point].passing_with;
  }
  std::vector<Suspect> ranked;
  for (auto& [point, tally] : tallies) {
    tally.failing = static_cast<int>(failing.size());
    tally.passing = static_cast<int>(passing.size());
    if (may_be_cause(tally)) ranked.push_back({.file = point.file, .line = point.line, .tally = tally});
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const Suspect& one) { return ochiai(one.tally); });

  // A line is as suspect as the most suspect way through it.
  std::vector<Suspect> lines;
  for (const Suspect& one : ranked) {
    const auto is_same_line = [&](const Suspect& other) { return other.file == one.file && other.line == one.line; };
    if (std::ranges::none_of(lines, is_same_line)) lines.push_back(one);
  }
  if (lines.empty() || !is_sharp(lines.front().tally)) return {};
  constexpr std::size_t kMostLines = 5;
  if (lines.size() > kMostLines && is_as_telling(lines[kMostLines].tally, lines.front().tally)) return {};
  lines.resize(std::min(lines.size(), kMostLines));
  return lines;
}

}  // namespace gridrun
