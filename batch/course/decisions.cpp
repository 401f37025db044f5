#include "batch/course/decisions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "batch/course/roster/roster.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/hash.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

bool needs_guard(std::string_view cell) {
  if (cell.empty() || cell == Decision::kNobody) return false;
  if (starts_like_formula(cell)) return true;
  if (cell.front() == '\'') return needs_guard(cell.substr(1));
  if (is_number(cell)) return cell.size() > 11 || (cell.size() > 1 && cell.front() == '0');
  return is_digit(cell.front()) && cell.find_first_not_of("0123456789-/:Ee") == std::string_view::npos;
}

/// Without the guard, or the `="…"` in which some programs save text.
std::string unguarded(std::string_view cell) {
  cell = trimmed(cell);
  if (cell.starts_with('\'') && (needs_guard(cell.substr(1)) || is_number(cell.substr(1))))
    cell.remove_prefix(1);
  else if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
    cell = cell.substr(2, cell.size() - 3);
  std::string text = display_name(cell);
  std::erase(text, '\r');
  return text;
}

std::optional<std::size_t> column_titled(std::string_view title) {
  return find_name<std::size_t>(kDecisionTitles, normalised(title));
}

/// `80`, `80%` or `8/10`, from 0 to 100.
std::optional<double> percentage_in(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<double> part = decimal_in(text.substr(0, text.ends_with('%') ? text.size() - 1 : slash));
  const std::optional<double> whole = slash != std::string_view::npos ? decimal_in(text.substr(slash + 1)) : 100;
  return part >= 0 && whole > 0 && part <= whole ? std::optional(100 * *part / *whole) : std::nullopt;
}

std::optional<Work> parse_work(std::string_view cell) {
  std::string parts = lower_case(cell);
  if (!parts.starts_with("w-") || std::ranges::count(parts, '-') != 5) return std::nullopt;
  std::ranges::replace(parts, '-', '/');
  std::string_view rest = parts;
  const auto next = [&] { return std::string(first_part(rest = after_first_part(rest))); };
  return Work{next(), next(), next(), next(), next()};
}

Decision decision_in(const DecisionRow& row) {
  const std::vector<std::string>& cells = row.cells;
  const auto require = [&](bool good, DecisionColumn column, std::string_view expected) {
    if (!good && !cells[column].empty())
      row.fail(message("decision.bad-cell", kDecisionTitles[column], clipped(cells[column], 60), message(expected)));
  };
  for (const DecisionColumn column : {kSubmitter, kOwner}) {
    if (is_rounded_number(cells[column])) row.fail(message("decision.rounded", cells[column]));
  }
  Decision decision{cells[kOwner], cells[kUse], lower_case(cells[kScore]), percentage_in(cells[kScore])};
  require(decision.percentage || decision.score == Decision::kAccept || decision.score == Decision::kSkip, kScore,
          "decision.expected-score");
  if (!decision.score.empty() && decision.use.empty()) {
    decision.computed = percentage_in(cells[kComputed]);
    require(decision.computed.has_value(), kComputed, "decision.expected-computed");
  }
  decision.late = yes_or_no(cells[kLate]);
  require(decision.late.has_value(), kLate, "decision.expected-late");
  require(cells[kComment] != "#NAME?", kComment, "decision.expected-comment");
  decision.comment = cells[kComment];

  const bool is_about_hand_in = !decision.owner.empty() || !decision.use.empty() || !decision.score.empty();
  if (!is_about_hand_in && !decision.late && decision.comment.empty()) return decision;
  Words works(cells[kWork]);
  for (std::string_view text; !(text = works.next()).empty();) {
    std::optional<Work> work = parse_work(text);
    require(work.has_value(), kWork, "decision.expected-work");
    // An extension is granted before there is any work, and is for the first that comes.
    if (decision.late && !is_about_hand_in && work->files == Work::kNone) work->files.clear();
    decision.works.push_back(*work);
  }
  return decision;
}

}  // namespace

void DecisionRow::fail(const Message& cause) const { throw Failure(at_path(place, cause)); }

std::vector<std::size_t> DecisionSheet::place_columns(const Sheet& sheet, const std::string& path) {
  std::vector<std::size_t> columns;
  for (const std::string& title : sheet.header()) {
    std::size_t column = column_titled(title).value_or(kDecisionTitles.size());
    if (column < kDecisionTitles.size() && std::ranges::count(columns, column) > 0)
      sheet.fail(sheet.rows.front(), message("decision.title-twice", title));
    while (column >= kDecisionTitles.size() && column < titles.size() &&
           (titles[column] != title || std::ranges::count(columns, column) > 0))
      ++column;
    if (column == titles.size()) titles.push_back(title);
    if (column >= kDecisionTitles.size() && !trimmed(title).empty())
      notes.push_back(at_path(path, message("decision.own-column", title)));
    columns.push_back(column);
  }
  if (std::ranges::count(columns, kSubmitter) == 0)
    sheet.fail(sheet.rows.front(), message("decision.no-submitter-column"));
  return columns;
}

void DecisionSheet::read(const std::string& path) {
  if (std::error_code absent; std::filesystem::file_size(path, absent) == 0) return;
  const Sheet sheet = read_sheet(path, [](std::string_view title) { return column_titled(title).has_value(); });
  if (!sheet.note.empty()) notes.push_back(at_path(path, sheet.note));
  const std::vector<std::size_t> columns = place_columns(sheet, path);

  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i].cells.resize(titles.size());
    places[rows[i].cells[kSubmitter]] = i;
  }
  for (const SheetRow& typed : std::span(sheet.rows).subspan(1)) {
    DecisionRow row{fmt::format("{}:{}", path, typed.line), std::vector<std::string>(titles.size())};
    bool has_typing = false;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      row.cells[columns[i]] = unguarded(typed.cells[i]);
      const bool is_gridruns = columns[i] == kSubmitter || (columns[i] >= kComputed && columns[i] <= kWork);
      has_typing |= !is_gridruns && !row.cells[columns[i]].empty();
    }
    // gridrun writes a reason and the work together, so a reason alone shows that the work was emptied.
    const bool has_reason = !std::exchange(row.cells[kReason], "").empty();
    row.confirmed = has_reason && row.cells[kWork].empty() && std::ranges::count(columns, kWork) > 0;
    if (!has_typing || normalised(fmt::to_string(fmt::join(row.cells, ""))).empty()) continue;
    if (row.cells[kSubmitter].empty()) row.fail(message("decision.no-submitter"));
    if (row.cells[kScore].empty() || row.confirmed) row.cells[kComputed].clear();
    row.decision = decision_in(row);
    const auto [place, added] = places.try_emplace(row.cells[kSubmitter], rows.size());
    if (added) {
      rows.push_back(std::move(row));
    } else {
      merge(rows[place->second], row);
    }
  }
}

void merge(DecisionRow& row, const DecisionRow& other) {
  const Decision& one = row.decision;
  const Decision& two = other.decision;
  for (std::size_t column = kOwner; column < row.cells.size(); ++column) {
    std::string& cell = row.cells[column];
    const std::string& added = other.cells[column];
    if (cell.empty()) cell = added;
    if (column == kWork) {
      if (cell.find(added) == std::string::npos) cell += ' ' + added;
      continue;
    }
    // A spreadsheet may have spelt the same value in another way.
    const bool same = column == kScore  ? one.percentage == two.percentage && (one.percentage || one.score == two.score)
                      : column == kLate ? one.late == two.late
                      : column == kComputed ? one.computed == two.computed
                                            : false;
    if (!added.empty() && cell != added && !same)
      other.fail(message("decision.conflict", clipped(added, 60), clipped(cell, 60), display_name(row.place)));
  }
  row.decision = decision_in(row);
}

std::string guarded(std::string_view cell) { return (needs_guard(cell) ? "'" : "") + std::string(cell); }

std::string work_part(std::span<const std::string> texts) {
  std::uint64_t hash = 0;
  for (const std::string& text : texts) hash = hash_of(text, hash + 1);
  return texts.empty() ? std::string(Work::kNone) : fmt::format("{:08x}", hash >> 32);
}

std::string to_cell(const Work& work) {
  return fmt::format("w-{}-{}-{}-{}-{}", work.assignment, work.column, work.files, work.cell, work.rivals);
}

Message lapse_of(const Decision& decision, const Work& now, const Message& more) {
  const auto differs = [&](std::string Work::* part) {
    return !(now.*part).empty() && std::ranges::any_of(decision.works, [&](const Work& then) {
      return !(then.*part).empty() && then.*part != now.*part;
    });
  };
  // Only a score or a file says which of two hand-ins counts.
  const bool has_new_rival =
      differs(&Work::rivals) && now.rivals != Work::kNone && (!decision.score.empty() || !decision.use.empty());
  std::vector<Message> changes;
  if (differs(&Work::assignment) || differs(&Work::column)) changes.push_back(message("decision.other-assignment"));
  if (differs(&Work::files))
    changes.push_back(message(now.files == Work::kNone ? "decision.work-gone" : "decision.other-work"));
  if (differs(&Work::cell)) changes.push_back(message("decision.other-cell"));
  if (has_new_rival) changes.push_back(message("decision.other-hand-in"));
  if (!more.empty()) changes.push_back(more);
  return changes.empty() ? Message() : message("decision.lapsed", list_of(changes));
}

}  // namespace gridrun
