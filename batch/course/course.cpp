#include "batch/course/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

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
    missing.add(message("policy.scoring", list_of(weights, ", ")), "--strength");
    if (start.problem.empty()) missing.options += " --max-pieces 6 --max-turns 20";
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

/// Throws Failure if the upload would replace a file of the teacher's.
void require_own_folder(const CourseOptions& options) {
  std::error_code absent;
  const std::string grades = options.upload + kGradesFile;
  if (std::filesystem::equivalent(grades, options.roster, absent))
    throw Failure(at_path(options.roster, message("roster.would-be-replaced")));
  if (std::filesystem::exists(grades, absent) && !std::filesystem::exists(options.upload + kReviewFile, absent))
    throw Failure(at_path(grades, message("upload.not-ours")));
}

}  // namespace

Course::Course(CourseOptions given) : options(std::move(given)), full_points(options.points) {
  const bool uploads = !options.upload.empty();
  if (options.roster.empty() && (uploads || !options.column.empty() || !options.late_column.empty()))
    throw Failure("roster.needed");
  if (!options.roster.empty()) {
    roster.emplace(options.roster);
    read_lateness(*roster, options.late_column);
    if (uploads || (options.late_penalty && !full_points)) {
      const ColumnChoice choice = choose_mark_column(*roster, options.column, options.title);
      mark_column = choice.column;
      column_candidates = choice.candidates;
      // Without --upload, only the maximum is wanted of it.
      if (!uploads && column_candidates.size() == 1) mark_column = column_candidates.front();
      const auto has_maximum = [&](std::size_t column) { return maximum_of(*roster, column).has_value(); };
      if (!uploads && !mark_column && std::ranges::any_of(column_candidates, has_maximum))
        throw Failure(at_path(options.roster, message("roster.which-maximum")));
    }
    if (mark_column && !full_points) full_points = maximum_of(*roster, *mark_column);
    index.emplace(*roster);
  }
  decisions = read_decisions(options);
  if (uploads) require_own_folder(options);
  if (!uploads && options.late_penalty) full_points = full_points.value_or(100);
  options.own_paths.insert(options.own_paths.end(), {options.roster, options.decisions, options.upload});
  for (const char* name : {kGradesFile, kFeedbackFile, kReviewFile})
    options.own_paths.push_back(uploads ? options.upload + name : "");
}

std::vector<std::string_view> Course::cells_of(std::span<const RosterRow> owners) const {
  std::vector<std::string_view> cells;
  for (const RosterRow& owner : owners) {
    for (const std::size_t row : roster->students[owner.student].sheet_rows)
      cells.emplace_back(roster->sheet.rows[row].cells[*mark_column]);
  }
  return cells;
}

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

void require_scoring(const StartRecord& start) {
  Missing missing;
  add_scoring(start, missing);
  if (!missing.needs.empty()) throw Failure("policy.missing", list_of(missing.needs), missing.options.substr(1));
}

DecisionSheet read_decisions(const CourseOptions& options) {
  DecisionSheet sheet;
  std::error_code absent;
  const std::string review = options.upload + kReviewFile;
  if (!options.upload.empty() && std::filesystem::exists(review, absent)) sheet.read(review);
  // It may be the same file, which the first run has yet to write.
  const auto whole = [&](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path), absent);
  };
  if (!options.decisions.empty() && (options.upload.empty() || whole(options.decisions) != whole(review)))
    sheet.read(options.decisions);
  return sheet;
}

}  // namespace gridrun
