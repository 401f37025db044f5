#include "batch/grading/wrong_claims.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/games/case_text.hpp"
#include "core/games/catches.hpp"
#include "core/games/games.hpp"

namespace gridrun {
namespace {

constexpr double kUnlikely = 0.1;
constexpr std::size_t kMostSuggested = 3;
constexpr std::size_t kMostExamined = 50;  // of one submitter's claims, since each costs a game for every mistake

/// The sum of the differences between the numbers. A crash is near to nothing.
double distance_between(const AnyAnswer& wrong, const AnyAnswer& right) {
  const std::span<const int> numbers = numbers_of(wrong);
  double distance = numbers.empty() ? HUGE_VAL : 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) distance += std::abs(numbers[i] - numbers_of(right)[i]);
  return distance;
}

/// How many other answers of `size` numbers lie within `distance` of one. Those that differ in k numbers make a term.
double answers_within(std::size_t size, double distance) {
  double count = 0;
  double term = 1;
  for (double k = 1; k <= static_cast<double>(size) && k <= distance; ++k) {
    term *= 2 * (static_cast<double>(size) - k + 1) * (distance - k + 1) / (k * k);
    count += term;
  }
  return count;
}

struct ClaimMatch {
  CheckedCase* one = nullptr;
  std::vector<std::string> mistakes;  // that give the claim
  double chance = 1;                  // that a slip no larger than the claim's would equal some mistake's answer
};

ClaimMatch match_claim(CheckedCase& one, Judge judge) {
  ClaimMatch match{&one};
  std::map<std::string, double> distances;  // of each wrong answer
  for (std::string& mistake : names_of(*one.game, mistakes_caught_by(*one.input, judge))) {
    const AnyAnswer wrong = answer_to(*one.input, {judge, mistake});
    const std::string text = to_string(wrong);
    distances[text] = distance_between(wrong, *one.answer);
    if (text == one.claimed && !numbers_of(wrong).empty()) match.mistakes.push_back(std::move(mistake));
  }
  // No distance from what anyone would guess means anything.
  const std::string_view guess = facts_of(*one.game).easy_guess;
  if (match.mistakes.empty() || one.claimed == guess || to_string(*one.answer) == guess) return match;
  const double distance = distances[*one.claimed];
  const auto as_near = std::ranges::count_if(distances, [&](const auto& other) { return other.second <= distance; });
  match.chance = static_cast<double>(as_near) / answers_within(numbers_of(*one.answer).size(), distance);
  return match;
}

}  // namespace

void suggest_mistakes(CheckedSubmission& submission, Judge judge) {
  std::vector<ClaimMatch> matches;
  for (CheckedCase& one : submission.cases) {
    if (one.verdict == Verdict::kWa && one.input && matches.size() < kMostExamined)
      matches.push_back(match_claim(one, judge));
  }
  // Different cases that agree on a mistake are evidence together.
  std::map<std::string, double> chances;
  std::set<std::string_view> seen;
  for (const ClaimMatch& match : matches) {
    if (!seen.insert(match.one->fingerprint).second) continue;
    for (const std::string& mistake : match.mistakes) chances.try_emplace(mistake, 1).first->second *= match.chance;
  }
  for (ClaimMatch& match : matches) {
    std::erase_if(match.mistakes, [&](const std::string& mistake) {
      return !chances.contains(mistake) || chances[mistake] > kUnlikely;
    });
    if (match.mistakes.size() > kMostSuggested) continue;
    for (const std::string& mistake : match.mistakes) {
      match.one->notes.push_back(message("check.like-mistake", mistake, describe_mistake(*match.one->game, mistake)));
    }
  }
}

}  // namespace gridrun
