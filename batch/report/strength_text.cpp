#include "batch/report/strength_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace gridrun {
namespace {

std::string heat_map(const CheckSummary& summary, const Messages& messages) {
  std::string ruler;
  for (std::size_t column = 1; column <= summary.mistakes().size(); column += 10)
    ruler += fmt::format("{:<10}", column);
  Table table{{"submitter", ruler}};
  for (const CheckSummary::Entry& entry : summary.entries()) {
    table.rows.push_back({entry.who.submitter, heat_row(entry, summary.mistakes())});
  }
  const StartRecord& start = summary.start();
  return (start.programs ? messages("strength.program-key")
                         : messages("strength.heat-key", name_of(start.game.value_or(Game())))) +
         '\n' + table.translated(messages.language()).text();
}

/// Every program; or the mistakes that are missed most.
std::string mistake_list(const CheckSummary& summary, const Messages& messages) {
  constexpr std::size_t kMostListed = 10;
  const std::vector<MistakeRecord>& mistakes = summary.mistakes();
  const bool programs = summary.start().programs;
  const auto missed_by = [&](std::size_t i) {
    return mistakes[i].catchable ? std::ssize(summary.entries()) - mistakes[i].caught_by : 0;
  };
  std::vector<std::size_t> order(mistakes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), missed_by);

  Table table{{"column", programs ? "program" : "mistake", "missed-by", "notes"}};
  for (const std::size_t i : order) {
    if (!programs && (missed_by(i) == 0 || table.rows.size() == kMostListed)) break;
    table.rows.push_back({std::to_string(i + 1), mistakes[i].name,
                          mistakes[i].catchable ? fmt::format("{}/{}", missed_by(i), summary.entries().size()) : "",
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
  return heat_map(summary, messages) + mistake_list(summary, messages) + '\n' + histogram(summary, messages);
}

std::string heat_row(const CheckSummary::Entry& entry, const std::vector<MistakeRecord>& mistakes) {
  if (!entry.who.strength) return "";
  const std::set<std::string_view> missed(entry.who.strength->missed.begin(), entry.who.strength->missed.end());
  std::string row;
  for (const MistakeRecord& mistake : mistakes)
    row += !mistake.catchable ? '-' : missed.contains(mistake.name) ? '.' : '#';
  return row;
}

Message detail_of(const MistakeRecord& mistake, const StartRecord& start) {
  if (!start.programs) return mistake.description;
  if (mistake.given) return message("strength.fails-given");
  if (!mistake.first_input.empty()) return message("strength.fails-input", mistake.first_input);
  return message(mistake.reachable ? "strength.fails-built-in" : "strength.fails-nothing");
}

}  // namespace gridrun
