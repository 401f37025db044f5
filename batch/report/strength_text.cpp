#include "batch/report/strength_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/games/games.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {
namespace {

std::string heat_map(const CheckSummary& summary, const Messages& messages) {
  std::string ruler;
  for (std::size_t column = 1; column <= summary.mistakes().size(); column += 10)
    ruler += fmt::format("{:<10}", column);
  Table table{{"submitter", ruler}};
  for (const CheckSummary::Entry& entry : summary.entries()) {
    if (!entry.who.absent) table.rows.push_back({entry.who.submitter, heat_row(entry, summary.mistakes())});
  }
  const StartRecord& start = summary.start();
  return (start.programs ? messages("strength.program-key")
                         : messages("strength.heat-key", name_of(start.game.value_or(Game())))) +
         (start.scoring == Scoring::kFocused ? ' ' + messages("strength.part-key") : "") + '\n' +
         table.translated(messages.language()).text();
}

/// Every program; or the mistakes that are missed most.
std::string mistake_list(const CheckSummary& summary, const Messages& messages) {
  constexpr std::size_t kMostListed = 10;
  const std::vector<MistakeRecord>& mistakes = summary.mistakes();
  const bool programs = summary.start().programs;
  const auto present = std::ranges::count_if(summary.entries(), [](const auto& entry) { return !entry.who.absent; });
  const auto missed_by = [&](std::size_t i) { return mistakes[i].catchable ? present - mistakes[i].caught_by : 0; };
  std::vector<std::size_t> order(mistakes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), missed_by);

  Table table{{"column", programs ? "program" : "mistake", "missed-by", "notes"}};
  for (const std::size_t i : order) {
    if (!programs && (missed_by(i) == 0 || table.rows.size() == kMostListed)) break;
    table.rows.push_back({std::to_string(i + 1), messages(title_of(mistakes[i], summary.start())),
                          mistakes[i].catchable ? fmt::format("{}/{}", missed_by(i), present) : "",
                          messages(detail_of(mistakes[i], summary.start()))});
  }
  if (table.rows.empty()) return "";
  return '\n' + messages(programs ? "strength.programs" : "strength.most-missed") + '\n' +
         table.translated(messages.language()).text();
}

/// How many scores are in each tenth of the range. The last includes 100.
std::array<int, 10> spread_of_scores(const CheckSummary& summary) {
  std::array<int, 10> counts{};
  for (const CheckSummary::Entry& entry : summary.entries()) {
    if (entry.who.absent) continue;
    // As the score is shown, to one decimal place.
    ++counts[std::clamp(static_cast<int>((entry.who.score.value_or(0) + 0.05) / 10), 0, 9)];
  }
  return counts;
}

std::string histogram(const CheckSummary& summary, const Messages& messages) {
  constexpr int kWidestBar = 50;
  const std::array<int, 10> counts = spread_of_scores(summary);
  const int most = std::max(std::ranges::max(counts), kWidestBar);
  std::string text = messages("strength.spread") + '\n';
  for (int tenth = 9; tenth >= 0; --tenth) {
    const std::string bar((counts[tenth] * kWidestBar + most - 1) / most, '#');
    text += fmt::format("{:2}-{:<3} {:4}{}{}\n", 10 * tenth, tenth == 9 ? 100 : 10 * tenth + 9, counts[tenth],
                        bar.empty() ? "" : " ", bar);
  }
  return text;
}

}  // namespace

std::string describe_strength(const CheckSummary& summary, const Messages& messages) {
  std::string text =
      heat_map(summary, messages) + mistake_list(summary, messages) + '\n' + histogram(summary, messages);
  if (!summary.baseline()) return text;
  text += '\n' + messages("page.baseline") + '\n';
  for (const Message& fact : describe_baseline(*summary.baseline(), summary.start())) text += messages(fact) + '\n';
  for (const Message& warning : warnings_about(*summary.baseline(), summary.start()))
    text += messages("summary.warning", warning) + '\n';
  return text;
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

std::string heat_row(const CheckSummary::Entry& entry, const std::vector<MistakeRecord>& mistakes) {
  if (!entry.who.strength) return "";
  std::map<std::string_view, char> signs;
  for (const std::string& name : entry.who.strength->missed) signs[name] = '.';
  for (const PartCredit& part : entry.who.strength->partial) signs[part.name] = '+';
  std::string row;
  for (const MistakeRecord& mistake : mistakes)
    row += mistake.catchable ? signs.try_emplace(mistake.name, '#').first->second : '-';
  return row;
}

Message title_of(const MistakeRecord& mistake, const StartRecord& start) {
  return start.programs ? literal(mistake.name) : title_of_mistake(mistake.game, mistake.name);
}

Message detail_of(const MistakeRecord& mistake, const StartRecord& start) {
  if (!start.programs) return mistake.description;
  if (mistake.given) return message("strength.fails-given");
  if (!mistake.first_input.empty()) return message("strength.fails-input", mistake.first_input);
  return message(mistake.reachable ? "strength.fails-built-in" : "strength.fails-nothing");
}

}  // namespace gridrun
