#include "batch/programs/hunt/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/cases/claims.hpp"
#include "core/games/case_text.hpp"
#include "core/games/catches.hpp"
#include "core/games/games.hpp"

namespace gridrun {
namespace {

double failing_share(const Tally& tally) { return static_cast<double>(tally.failing_with) / tally.failing; }
double passing_share(const Tally& tally) { return static_cast<double>(tally.passing_with) / tally.passing; }

/// A fault shows only where its cause is present, so a cause is in all of the failing inputs.
bool may_be_cause(const Tally& tally, double least_share = 0.95) {
  return std::min(tally.failing, tally.passing) >= kLeastEvidence && failing_share(tally) >= least_share &&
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

std::vector<PossibleMistake> possible_mistakes(std::span<const Trial> variants, Judge judge) {
  const Trial& shrunk = variants.front();
  std::vector<PossibleMistake> possible;
  for (const std::string& name : names_of(game_of(shrunk.setup), mistakes_caught_by(shrunk.setup, judge))) {
    const bool crashes = numbers_of(answer_to(shrunk.setup, {judge, name})).empty();
    if (crashes ? shrunk.result.verdict != Verdict::kRe : !agrees_with(shrunk, name, judge)) continue;
    PossibleMistake one{name};
    for (const Trial& trial : variants) {
      if (answer_to(trial.setup, {judge, name}) == answer_to(trial.setup, {judge})) continue;
      ++one.tried;
      one.agreed += agrees_with(trial, name, judge) ? 1 : 0;
    }
    if (2 * one.agreed > one.tried) possible.push_back(one);
  }
  // Ochiai's measure again, squared and without the factor that all of them share.
  const auto fit = [](const PossibleMistake& one) { return one.agreed * one.agreed / static_cast<double>(one.tried); };
  std::ranges::stable_sort(possible, std::greater(), fit);
  const double best = possible.empty() ? 0 : fit(possible.front());
  std::erase_if(possible, [&](const PossibleMistake& one) { return fit(one) < 0.8 * best; });
  constexpr std::size_t kMostOffered = 3;
  return possible.size() <= kMostOffered ? possible : std::vector<PossibleMistake>();
}

std::vector<SituationEvidence> common_situations(std::span<const Trial> trials, bool are_variants) {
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
  // Some of the variants fail by another of the program's faults.
  const double least_share = are_variants ? 0.9 : 0.95;
  const Situations shown = situations_of(trials.front().setup);
  std::erase_if(all, [&](const SituationEvidence& one) {
    return !shown[&one - all.data()] || !may_be_cause(one.tally, least_share);
  });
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
