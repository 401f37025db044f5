#include "batch/course/policy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/course/roster/roster.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

struct Missing {
  void add(const Message& what, const std::string& option) {
    needs.push_back(what);
    options += ' ' + option;
  }

  std::vector<Message> needs;
  std::string options;
};

std::string shell_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? R"('"'"')" : std::string(1, c == '\n' ? ' ' : c);
  return quoted + '\'';
}

/// The option that gives the game's commonest mistakes the weight that focused scoring does; or empty.
std::string weight_option(Game game) {
  const std::string_view topic = facts_of(game).common_topic;
  return topic.empty() ? "" : fmt::format(" --weight {}={}", topic, kCommonMistakeWeight);
}

void add_scoring(const StartRecord& start, Missing& missing) {
  if (start.verb != Verb::kCheck) return;
  const bool is_told = start.strength || start.require_answers || start.scoring == Scoring::kValid;
  if (!is_told) {
    std::vector<Message> weights;
    for (const Game game : kGames) {
      if (!weight_option(game).empty()) weights.push_back(message("policy.weight", name_of(game), weight_option(game)));
    }
    missing.add(message("policy.scoring", list_of(weights, ", ")), "--strength --max-pieces 6 --max-turns 20");
    if (start.game) missing.options += weight_option(*start.game);
  }
  if ((!is_told || start.strength) && !start.max_cases) missing.add(message("policy.max-cases"), "--max-cases 5");
}

/// Returns the column that it suggests, which is the first that has no marks yet.
std::optional<std::size_t> add_column(const Course& course, Missing& missing) {
  const Roster& roster = *course.roster;
  const std::vector<std::size_t>& candidates = course.column_candidates;
  if (candidates.empty()) {
    missing.add(message("policy.no-column", display_name(roster.sheet.path)), "--column TITLE");
    return std::nullopt;
  }
  const auto empty = std::ranges::find_if(candidates, [&](std::size_t column) {
    return std::ranges::all_of(roster.students, [&](const Student& one) {
      return read_mark_cell(roster.cell(one, column)) == MarkCell::kEmpty;
    });
  });
  const std::size_t suggested = empty != candidates.end() ? *empty : candidates.back();
  std::vector<Message> titles;
  titles.reserve(candidates.size());
  for (const std::size_t column : candidates) titles.push_back(literal('"' + roster.sheet.header()[column] + '"'));
  abridge(titles, 20, "copies.more-submitters");
  missing.add(message("policy.column", display_name(roster.sheet.path), list_of(titles, ", ")),
              "--column " + shell_quoted(roster.sheet.header()[suggested]));
  return suggested;
}

}  // namespace

void require_policy(const Course& course, const StartRecord& start, bool is_saved) {
  if (course.options.upload.empty() || start.dry_run || start.shard.count > 1) return;
  Missing missing;
  add_scoring(start, missing);
  const bool needs_new_run = is_saved && !missing.needs.empty();
  const std::optional<std::size_t> column = course.mark_column ? course.mark_column : add_column(course, missing);
  if (!course.full_points && !(column && maximum_of(*course.roster, *column)))
    missing.add(message("policy.points"), "--points 100");
  if (!missing.needs.empty())
    throw Failure(needs_new_run ? "policy.missing-in-saved" : "policy.missing", list_of(missing.needs),
                  missing.options.substr(1));
}

}  // namespace gridrun
