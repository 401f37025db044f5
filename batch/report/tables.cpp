#include "batch/report/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "batch/report/terminal.hpp"
#include "batch/report/wording.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

/// A verb's own cells of a row, each after its title.
using Cells = std::vector<std::pair<std::string, std::string>>;

/// The cells of the columns `coverage`, `reached` and `missed`.
std::array<std::string, 3> coverage_cells(const Submitter& one, const Messages& messages) {
  std::array<std::vector<std::string>, 3> parts;
  for (const auto& [which, coverage] : coverage_of(one)) {
    const std::string game = messages(fmt::format("{}.title", name_of(which)));
    parts[0].push_back(fmt::format("{} {}/{}", game, coverage.reached.size(), coverage.counts.size()));
    parts[1].push_back(game + ": " + joined(coverage.reached, " "));
    parts[2].push_back(coverage.missed.empty() ? "" : game + ": " + joined(coverage.missed, " "));
  }
  return {joined(parts[0]), joined(parts[1]), joined(parts[2])};
}

Cells check_cells(const Submitter& one, const Message& notes, const StartRecord& start, const Messages& messages,
                  bool is_csv) {
  Cells cells{{"cases", std::to_string(one.cases.size())}};
  for (const Verdict verdict : {Verdict::kAc, Verdict::kWa, Verdict::kValid, Verdict::kInvalid, Verdict::kMissing})
    cells.emplace_back(name_of(verdict), std::to_string(std::ranges::count(one.cases, verdict, &CheckedCase::verdict)));
  if (start.strength) {
    cells.emplace_back("caught", std::to_string(one.strength ? one.strength->caught : 0));
    cells.emplace_back("catchable", std::to_string(one.strength ? one.strength->catchable : 0));
  }
  cells.emplace_back("score", score_text(one.mark));
  if (start.coverage) {
    const auto [counts, reached, missed] = coverage_cells(one, is_csv ? Messages(Language::kEnglish) : messages);
    cells.emplace_back("coverage", counts);
    if (is_csv) cells.insert(cells.end(), {{"reached", reached}, {"missed", missed}});
  }
  cells.emplace_back("notes", messages(notes));
  return cells;
}

Cells grade_cells(const Submitter& one, const Message& notes, const Messages& messages, bool is_csv) {
  const SubmissionRecord& last = one.attempts.back();
  std::string detail = detail_of(last, messages);
  const SubmissionRecord& best = *std::ranges::max_element(one.attempts, {}, &SubmissionRecord::passed);
  if (best.passed > last.passed) detail = joined({detail, messages("grade.earlier-passed", best.file, best.passed)});
  return {{"attempt", std::to_string(last.attempt)},
          {"file", is_csv ? last.file : ""},
          {"language", last.language},
          {"verdict", std::string(name_of(last.verdict))},
          {"passed", std::to_string(last.passed)},
          {"total", std::to_string(last.total)},
          {"score", score_text(one.mark)},
          {"notes", is_csv ? joined({detail, messages(notes)}) : ""}};
}

Message describe_failure(const TestRecord& test) {
  constexpr std::size_t kLongest = 60;
  if (test.verdict != Verdict::kWa) return message("grade.first-at", test.name);
  return message("grade.first-wrong-at", test.name, clipped(test.expected, kLongest),
                 test.got.empty() ? message("grade.no-output") : literal(clipped(test.got, kLongest)));
}

std::string first_error_of(std::string_view message) {
  const std::size_t error =
      std::min({message.find("error"), message.find("Error"), message.find("undefined reference")});
  if (error != std::string_view::npos) message.remove_prefix(message.rfind('\n', error) + 1);
  return std::string(message.substr(0, message.find('\n')));
}

/// With a terminal's width, its columns are cut short to fit.
std::string text_of(const Table& table, const Messages& messages, std::optional<int> width) {
  const Table translated = table.translated(messages.language());
  return (width ? fitted(translated, *width) : translated).text();
}

std::string describe_coverage(const Submitter& one, const Messages& messages, std::optional<int> width) {
  std::string text;
  for (const auto& [game, coverage] : coverage_of(one)) {
    text += fmt::format("\n{}, {}\n", escaped(one.who.submitter), messages(fmt::format("{}.title", name_of(game))));
    for (auto [key, names] :
         {std::pair("check.reached", coverage.reached), std::pair("check.missed", coverage.missed)}) {
      // Brackets tell one title of several words from the next.
      for (std::string& name : names) {
        name = messages(title_of_situation(game, name));
        if (name.find(' ') != std::string::npos) name = fmt::format("[{}]", name);
      }
      if (!names.empty())
        text += fmt::format("  {:8} {}\n", messages(key) + ':', wrapped(names, 11, std::min(width.value_or(100), 100)));
    }
  }
  return text;
}

std::string heat_map(const Results& results, const Messages& messages) {
  std::string ruler;
  for (std::size_t column = 1; column <= results.mistakes.size(); column += 10) ruler += fmt::format("{:<10}", column);
  Table table{{"submitter", ruler}};
  for (const Submitter& one : results.submitters) {
    if (!one.who.absent) table.rows.push_back({one.who.submitter, heat_row(one, results.mistakes)});
  }
  const StartRecord& start = results.start;
  return (start.programs ? messages("strength.program-key")
                         : messages("strength.heat-key", name_of(start.game.value_or(Game())))) +
         (start.scoring == Scoring::kFocused ? ' ' + messages("strength.part-key") : "") + '\n' +
         table.translated(messages.language()).text();
}

/// Every program; or the mistakes that are missed most.
std::string mistake_list(const Results& results, const Messages& messages, std::optional<int> width) {
  constexpr std::size_t kMostListed = 10;
  const std::vector<MistakeRecord>& mistakes = results.mistakes;
  const bool programs = results.start.programs;
  const auto present = std::ranges::count_if(results.submitters, [](const Submitter& one) { return !one.who.absent; });
  const auto missed_by = [&](std::size_t i) { return mistakes[i].catchable ? present - mistakes[i].caught_by : 0; };
  std::vector<std::size_t> order(mistakes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), missed_by);

  Table table{{"column", programs ? "program" : "mistake", "missed-by", "notes"}};
  for (const std::size_t i : order) {
    if (!programs && (missed_by(i) == 0 || table.rows.size() == kMostListed)) break;
    table.rows.push_back({std::to_string(i + 1), messages(label_of(mistakes[i], results.start)),
                          mistakes[i].catchable ? fmt::format("{}/{}", missed_by(i), present) : "",
                          messages(detail_of(mistakes[i], results.start))});
  }
  if (table.rows.empty()) return "";
  return '\n' + messages(programs ? "strength.programs" : "strength.most-missed") + '\n' +
         text_of(table, messages, width);
}

std::string histogram(const Results& results, const Messages& messages, std::optional<int> width) {
  const int widest_bar = std::min(width.value_or(100) - 12, 50);
  const std::array<int, 10> counts = spread_of(class_scores(results));
  const int most = std::max(std::ranges::max(counts), widest_bar);
  std::string text = messages("strength.spread") + '\n';
  for (int tenth = 9; tenth >= 0; --tenth) {
    const std::string bar((counts[tenth] * widest_bar + most - 1) / most, '#');
    text += fmt::format("{:2}-{:<3} {:4}{}{}\n", 10 * tenth, tenth == 9 ? 100 : 10 * tenth + 9, counts[tenth],
                        bar.empty() ? "" : " ", bar);
  }
  return text;
}

std::string describe_strength(const Results& results, const Messages& messages, std::optional<int> width) {
  // A terminal has the heat map only if it is wide enough.
  std::string text = heat_map(results, messages);
  if (const std::string rows = text.substr(text.find('\n')); width && fitted(rows, *width) != rows) text.clear();
  text += mistake_list(results, messages, width);
  text = (text.starts_with('\n') ? text.substr(1) : text) + '\n' + histogram(results, messages, width);
  if (!results.baseline) return text;
  text += '\n' + messages("page.baseline") + '\n';
  for (const Message& fact : describe_baseline(*results.baseline, results.start)) text += messages(fact) + '\n';
  for (const Message& warning : warnings_about(*results.baseline, results.start))
    text += messages("summary.warning", warning) + '\n';
  return text;
}

/// On a terminal, the few pairs that share most.
std::string describe_all_copies(const Results& results, const Messages& messages, bool is_brief) {
  constexpr std::size_t kMostPairs = 5;
  if (results.copies.empty()) return {};
  std::span<const CopiesRecord> groups =
      is_brief && !results.copied_pairs.empty() ? results.copied_pairs : results.copies;
  const std::size_t unlisted =
      is_brief && !results.copied_pairs.empty() ? groups.size() - std::min(groups.size(), kMostPairs) : 0;
  std::string text = '\n' + messages("copies.title") + '\n';
  for (const CopiesRecord& group : groups.first(groups.size() - unlisted))
    text += "  " + escaped(joined(group.submitters, ", ") + ": " + messages(describe_copies(group))) + '\n';
  return unlisted == 0 ? text : text + "  " + messages("copies.more-pairs", unlisted) + '\n';
}

/// Without what is said below it, the counts that are the same for everyone, and the columns that find no room.
Table for_terminal(Table table, const Results& results, std::span<const Message> notes, const Messages& messages,
                   int width) {
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    const std::string& title = table.header[column];
    const bool is_unused_verdict = is_one_of(title, "AC WA VALID INVALID MISSING") &&
                                   std::ranges::all_of(table.rows, [&](const auto& row) { return row[column] == "0"; });
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      if (title == "notes") table.rows[row][column] = messages(notes[row]);
      const Mark& mark = results.submitters[row].mark;
      if (title == "late" && mark.late) table.rows[row][column] = messages("column.late");
      if (title == "points") table.rows[row][column] = points_text(shown_points(mark));
      if (is_unused_verdict || title == "review" || title == "catchable") table.rows[row][column].clear();
    }
  }
  for (const char* least_needed : {"notes", "id", "coverage", "attempt", "language", "cases", "MISSING", "INVALID"}) {
    if (const std::string text = text_of(table, messages, width); fitted(text, width) == text) break;
    const std::size_t column = std::ranges::find(table.header, least_needed) - table.header.begin();
    for (std::vector<std::string>& row : table.rows) {
      if (column < row.size()) row[column].clear();
    }
  }
  return table;
}

Table table_of_marks(const Results& results, std::span<const Message> notes, const Messages& messages, bool is_csv) {
  const auto cells_of = [&](const Submitter& one, const Message& note) {
    return results.start.verb == Verb::kCheck ? check_cells(one, note, results.start, messages, is_csv)
                                              : grade_cells(one, note, messages, is_csv);
  };
  const bool has_points =
      std::ranges::any_of(results.submitters, [](const Submitter& one) { return one.mark.points.has_value(); });
  Table table{{"submitter", "id", "late"}};
  for (const auto& [title, cell] : cells_of({.attempts = {SubmissionRecord()}}, {})) table.header.push_back(title);
  table.header.emplace_back("review");
  if (has_points) table.header.emplace_back("points");

  for (const Submitter& one : results.submitters) {
    std::vector<std::string> row{one.who.submitter, one.who.id, one.mark.late ? "late" : ""};
    for (const auto& [title, cell] : cells_of(one, notes[table.rows.size()])) row.push_back(cell);
    row.push_back(messages(one.mark.review));
    if (has_points) row.push_back(points_text(one.mark.points));
    table.rows.push_back(std::move(row));
  }
  return table;
}

}  // namespace

std::string gradebook_csv(const Results& results, const Messages& messages) {
  return table_of_marks(results, notes_on_submitters(results, results.copies), messages, /*is_csv=*/true).csv();
}

std::string describe_class(const Results& results, const Messages& messages, std::optional<int> width) {
  // A terminal has room for the copies only below the table.
  const std::vector<Message> notes =
      notes_on_submitters(results, width ? std::span<const CopiesRecord>() : results.copies);
  const Table marks = table_of_marks(results, notes, messages, /*is_csv=*/false);
  std::string text =
      '\n' + text_of(width ? for_terminal(marks, results, notes, messages, *width) : marks, messages, width);
  for (const Submitter& one : results.submitters) text += describe_coverage(one, messages, width);
  text += describe_all_copies(results, messages, /*is_brief=*/width.has_value());
  if (results.start.strength) text += '\n' + describe_strength(results, messages, width);
  return width ? fitted(text, *width) : text;
}

std::string detail_of(const SubmissionRecord& attempt, const Messages& messages) {
  const auto failed =
      std::ranges::find_if(attempt.tests, [](const TestRecord& test) { return test.verdict != Verdict::kAc; });
  const bool has_failed = failed != attempt.tests.end();
  return joined({has_failed ? messages(describe_failure(*failed)) : "", first_error_of(messages(attempt.message)),
                 messages(attempt.notes), has_failed ? messages(describe_judge_message(*failed)) : ""});
}

}  // namespace gridrun
