#include "batch/grading/scores.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <map>
#include <set>
#include <unordered_map>

#include "batch/grading/class_cases.hpp"
#include "batch/grading/copies.hpp"
#include "batch/system/failure.hpp"
#include "core/games/catches.hpp"
#include "core/games/games.hpp"
#include "core/testgen/mistake_search.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

constexpr int kGreatestWeight = 1'000'000;

Weight parse_weight(std::string_view text) {
  const std::size_t equals = std::min(text.rfind('='), text.size());
  std::string_view name = trimmed(text.substr(0, equals));
  if (name.starts_with("./")) name.remove_prefix(2);
  if (name.ends_with('/')) name.remove_suffix(1);
  const std::string_view number = trimmed(text.substr(std::min(equals + 1, text.size())));
  Weight weight{display_name(name), -1};
  const char* const end = number.data() + number.size();
  const bool is_number = std::from_chars(number.data(), end, weight.value).ptr == end;
  if (name.empty() || !is_number || !(weight.value >= 0 && weight.value <= kGreatestWeight))
    throw Failure("weight.form", gridrun::quoted(text), kGreatestWeight);
  return weight;
}

Share cases_passed(const Submitter& submission, CaseScoring scoring) {
  Share share;
  for (const CheckedCase& one : submission.cases) {
    share.possible += uses_slot(one.excluded) ? 1 : 0;
    share.earned += scoring.earns(one) ? 1 : 0;
  }
  return share;
}

class StrengthScorer {
 public:
  explicit StrengthScorer(Results& checked) : mistakes_(checked.mistakes) {
    for (int i = 0; i < std::ssize(mistakes_); ++i) places_.emplace(mistakes_[i].name, i);
    for (const Submitter& submission : checked.submitters) {
      for (const CheckedCase& one : submission.cases) {
        for (const int mistake : places_of(one.catches)) {
          if (mistakes_[mistake].first_input.empty()) mistakes_[mistake].first_input = one.name;
        }
      }
    }
    // Nothing says beforehand that a program is wrong, so an input that it fails is proof enough.
    for (MistakeRecord& mistake : mistakes_) {
      mistake.catchable =
          !mistake.given && (mistake.reachable || (checked.start.programs && !mistake.first_input.empty()));
      catchable_ += mistake.catchable ? 1 : 0;
    }
  }

  [[nodiscard]] int catchable() const { return catchable_; }

  Share score(Submitter& submission) {
    std::vector<std::vector<int>> sets;
    std::vector<int> sizes(mistakes_.size(), INT_MAX);  // of the smallest case that catches each
    for (CheckedCase& one : submission.cases) {
      const std::vector<int>& own = sets.emplace_back(catchable_of(one.catches));
      one.counted_catches = static_cast<int>(own.size() + catchable_of(one.would_catch).size());
      for (const int mistake : own) sizes[mistake] = std::min(sizes[mistake], one.size);
    }

    Strength& strength = submission.strength.emplace(Strength{.catchable = catchable_});
    std::vector<double> credits(mistakes_.size());
    for (std::size_t i = 0; i < mistakes_.size(); ++i) {
      if (sizes[i] == INT_MAX) {
        if (mistakes_[i].catchable) strength.missed.push_back(mistakes_[i].name);
        continue;
      }
      ++mistakes_[i].caught_by;
      ++strength.caught;
      credits[i] = credit_for(mistakes_[i], sizes[i]);
      if (credits[i] < 1) strength.partial.push_back({mistakes_[i].name, credits[i], sizes[i]});
    }

    // A case is needed only where it earns all that the submitter earns.
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const int size = submission.cases[i].size;
      std::erase_if(sets[i], [&](int mistake) { return credit_for(mistakes_[mistake], size) < credits[mistake]; });
      submission.cases[i].redundant = true;
    }
    for (const std::size_t needed : small_cover(sets)) submission.cases[needed].redundant = false;
    return weighted_credit(mistakes_, credits);
  }

 private:
  using Names = std::optional<std::vector<std::string>>;

  [[nodiscard]] std::vector<int> places_of(const Names& names) const {
    std::vector<int> places;
    if (!names) return places;
    for (const std::string& name : *names) {
      if (const auto found = places_.find(name); found != places_.end()) places.push_back(found->second);
    }
    return places;
  }

  [[nodiscard]] std::vector<int> catchable_of(const Names& names) const {
    std::vector<int> places = places_of(names);
    std::erase_if(places, [&](int mistake) { return !mistakes_[mistake].catchable; });
    return places;
  }

  std::vector<MistakeRecord>& mistakes_;
  std::unordered_map<std::string_view, int> places_;
  int catchable_ = 0;
};

constexpr int kMostRandomCases = 60;  // of each kind, in all of its sets
constexpr int kMostRandomSets = 5;

/// The credit for each mistake that one random case earns. One that is out of bounds is drawn again, as a student
/// would.
std::vector<double> credits_of_random_case(const Results& checked, bool small, Rng rng) {
  constexpr int kTries = 100;
  const StartRecord& start = checked.start;
  const CaseBounds bounds{start.max_pieces, start.max_turns};
  std::vector<double> credits(checked.mistakes.size());
  for (int tries = 0; tries < kTries; ++tries) {
    const int scale = rng.between(0, kLargestScale);
    const AnySetup setup =
        bounds.cut_down(small ? random_small_case(*start.game, rng) : random_case(*start.game, rng, scale));
    if (!bounds.admit(setup, start.judge)) continue;
    const MistakeSet caught = mistakes_caught_by(setup, start.judge);
    const int size = start.scoring == Scoring::kFocused ? size_of(setup, start.judge) : 0;
    for (std::size_t i = 0; i < credits.size(); ++i) credits[i] = caught[i] ? credit_for(checked.mistakes[i], size) : 0;
    break;
  }
  return credits;
}

/// The median of a few sets, since one set of few cases is a matter of luck.
RandomScore score_random_cases(const Results& checked, bool small, int cases, const Workers& workers) {
  std::vector<double> scores(std::min(kMostRandomCases / cases, kMostRandomSets));
  std::vector<std::vector<double>> credits(scores.size() * cases);
  workers.for_each(credits.size(),
                   [&](std::size_t i) { credits[i] = credits_of_random_case(checked, small, Rng(0, i)); });
  for (std::size_t set = 0; set < scores.size(); ++set) {
    std::vector<double> best(checked.mistakes.size());
    for (const std::vector<double>& own : std::span(credits).subspan(set * cases, cases))
      std::ranges::transform(best, own, best.begin(), std::ranges::max);
    scores[set] = weighted_credit(checked.mistakes, best).percentage();
  }
  return {small, cases, *median_of(scores)};
}

void doubt_other_game(Submitter& submission, std::optional<Game> game) {
  const auto other =
      std::ranges::find_if(submission.cases, [&](const CheckedCase& one) { return !one.error && one.game != game; });
  if (other == submission.cases.end()) return;
  const Message doubt = game ? at_path(other->name, message("use.other-game", name_of(*other->game), name_of(*game)))
                             : message("usage.games-tie");
  submission.computed.upload_doubt = doubt;
}

void score_submitters(Results& checked) {
  const StartRecord& start = checked.start;
  std::optional<StrengthScorer> strength;
  if (start.strength) strength.emplace(checked);
  // Another shard's inputs may yet fail a program.
  if (strength && !(start.programs && start.shard.count > 1)) {
    if (strength->catchable() == 0)
      throw Failure(start.programs ? "usage.no-wrong-program" : "usage.nothing-catchable");
    if (std::ranges::none_of(checked.mistakes,
                             [](const MistakeRecord& one) { return one.catchable && one.weight > 0; }))
      throw Failure("weight.all-zero");
  }

  for (Submitter& submission : checked.submitters) {
    submission.share = strength ? strength->score(submission) : cases_passed(submission, start.case_scoring());
    double score = submission.share.percentage();
    if (start.min_cases) {
      submission.good_cases = std::ranges::count_if(
          submission.cases, [&](const CheckedCase& one) { return start.case_scoring().counts_as_good(one); });
      score *= std::min(1.0, static_cast<double>(*submission.good_cases) / *start.min_cases);
    }
    submission.computed.score = score;
    // A fault of the judge's gives no score, and so never a low one.
    const auto is_unjudged = [](const CheckedCase& one) {
      return one.verdict == Verdict::kJe && uses_slot(one.excluded);
    };
    if (std::ranges::any_of(submission.cases, is_unjudged)) submission.computed.score.reset();
  }
}

/// What random inputs score under the same rules. A shard has none. Results of another catalogue keep the one that they
/// were saved with.
void find_baseline(Results& checked, const Workers& workers) {
  const StartRecord& start = checked.start;
  if (!start.strength || !(start.game || start.programs) || start.shard.count > 1) return;
  if (!start.programs && !std::ranges::equal(checked.mistakes, mistake_names(*start.game), {}, &MistakeRecord::name))
    return;

  BaselineRecord& baseline = checked.baseline.emplace(BaselineRecord{static_cast<int>(checked.mistakes.size())});
  for (const MistakeRecord& mistake : checked.mistakes) {
    if (!mistake.catchable) ++(mistake.given ? baseline.given : baseline.out_of_reach);
  }
  std::vector<double> counts;
  for (const Submitter& submission : checked.submitters) {
    if (submission.cases.empty() || !submission.computed.score) continue;
    counts.push_back(static_cast<double>(std::ranges::count_if(submission.cases, uses_slot, &CheckedCase::excluded)));
  }
  if (counts.empty() || start.programs) return;
  const int usual = std::max(static_cast<int>(*median_of(counts)), start.min_cases.value_or(1));
  const int cases = std::min(start.max_cases.value_or(usual), kMostRandomCases);
  for (const bool small : {true, false}) baseline.random.push_back(score_random_cases(checked, small, cases, workers));
}

}  // namespace

std::vector<std::size_t> small_cover(std::span<const std::vector<int>> sets) {
  int largest = 0;
  for (const std::vector<int>& set : sets) largest = std::max(largest, set.empty() ? 0 : std::ranges::max(set));
  std::vector<int> times_covered(largest + 1);
  const auto gain = [&](const std::vector<int>& set) {
    return std::ranges::count_if(set, [&](int element) { return times_covered[element] == 0; });
  };

  std::vector<std::size_t> chosen;
  while (true) {
    const auto best = std::ranges::max_element(sets, {}, gain);
    if (best == sets.end() || gain(*best) == 0) break;
    for (const int element : *best) ++times_covered[element];
    chosen.push_back(best - sets.begin());
  }
  // Later choices may together have covered all of an earlier one.
  std::erase_if(chosen, [&](std::size_t place) {
    if (std::ranges::any_of(sets[place], [&](int element) { return times_covered[element] == 1; })) return false;
    for (const int element : sets[place]) --times_covered[element];
    return true;
  });
  std::ranges::sort(chosen);
  return chosen;
}

std::vector<Weight> parse_weights(std::span<const std::string> texts) {
  std::map<std::string, Weight> by_name;
  for (const std::string& text : texts) {
    const Weight weight = parse_weight(text);
    if (by_name.try_emplace(without_case(weight.name), weight).first->second.value != weight.value)
      throw Failure("weight.twice", gridrun::quoted(weight.name));
  }
  std::vector<Weight> weights;
  weights.reserve(by_name.size());
  for (const auto& [name, weight] : by_name) weights.push_back(weight);
  return weights;
}

std::vector<std::string> names_of_file(std::string_view path) {
  std::vector<std::string> names{std::string(path)};
  const std::size_t last_part = path.rfind('/') + 1;
  for (const char sign : {'#', '.'}) {
    if (const std::size_t at = path.rfind(sign); at < path.size() && at > last_part)
      names.emplace_back(path = path.substr(0, at));
  }
  for (std::size_t slash = 0; (slash = path.rfind('/')) < path.size();)
    names.emplace_back(path = path.substr(0, slash));
  return names;
}

void apply_weights(std::span<const Weight> weights, std::span<const Weighed> items, const Message& expected) {
  if (weights.empty()) return;
  std::map<std::string, double> values;
  for (const Weight& weight : weights) values[without_case(weight.name)] = weight.value;
  std::set<std::string> used;
  for (const Weighed& item : items) {
    for (auto name = item.names.rbegin(); name != item.names.rend(); ++name) {
      const auto found = values.find(without_case(*name));
      if (found == values.end()) continue;
      *item.weight = found->second;
      used.insert(found->first);
    }
  }
  for (const Weight& weight : weights) {
    if (!used.contains(without_case(weight.name)))
      throw Failure("weight.no-such-name", gridrun::quoted(weight.name), expected);
  }
}

double credit_for(const MistakeRecord& mistake, int size) {
  // Neither size is known unless the scoring is focused.
  const int full = kFullCreditFactor * mistake.least_size;
  return size <= full ? 1 : static_cast<double>(full) / size;
}

Share weighted_credit(std::span<const MistakeRecord> mistakes, std::span<const double> credits) {
  Share share;
  for (std::size_t i = 0; i < mistakes.size(); ++i) {
    if (!mistakes[i].catchable) continue;
    share.earned += mistakes[i].weight * credits[i];
    share.possible += mistakes[i].weight;
  }
  return share;
}

void score_class(Results& checked, const Workers& workers) {
  const std::optional<Game> game = game_of_class(checked);
  for (Submitter& submission : checked.submitters) doubt_other_game(submission, game);
  find_copies(checked);
  score_submitters(checked);
  find_baseline(checked, workers);
}

}  // namespace gridrun
