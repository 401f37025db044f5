#include "batch/intake/decisions/decision_sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "batch/intake/roster/mark_column.hpp"
#include "batch/system/failure.hpp"
#include "core/pairing/names.hpp"
#include "core/text/encoding.hpp"
#include "core/text/enum_names.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

bool needs_guard(std::string_view cell) {
  if (cell.empty() || cell == Decision::kNobody) return false;
  const auto starts = [&](std::string_view sign) { return trimmed(cell).starts_with(sign); };
  if (std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"}, starts)) return true;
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
  return find_name<std::size_t>(kDecisionTitles, title_of(title));
}

/// `80`, `80%` or `8/10`, from 0 to 100.
std::optional<double> percentage_in(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<double> part = decimal_in(text.substr(0, text.ends_with('%') ? text.size() - 1 : slash));
  const std::optional<double> whole = slash != std::string_view::npos ? decimal_in(text.substr(slash + 1)) : 100;
  return part >= 0 && whole > 0 && part <= whole ? std::optional(100 * *part / *whole) : std::nullopt;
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
  const std::string late = title_of(cells[kLate]);
  if (!late.empty()) decision.late = is_one_of(late, "yes y true 1 late 예 네");
  require(decision.late == true || is_one_of(late, "no n false 0 아니오 아니요"), kLate, "decision.expected-late");
  require(cells[kComment] != "#NAME?", kComment, "decision.expected-comment");
  decision.comment = cells[kComment];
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
      if (columns[i] == kReason) continue;
      row.cells[columns[i]] = unguarded(typed.cells[i]);
      has_typing |= columns[i] != kSubmitter && columns[i] != kComputed && !row.cells[columns[i]].empty();
    }
    if (!has_typing || title_of(fmt::to_string(fmt::join(row.cells, ""))).empty()) continue;
    if (row.cells[kSubmitter].empty()) row.fail(message("decision.no-submitter"));
    if (row.cells[kScore].empty()) row.cells[kComputed].clear();
    row.decision = decision_in(row);
    const auto [place, added] = places.try_emplace(row.cells[kSubmitter], rows.size());
    added ? rows.push_back(std::move(row)) : merge(rows[place->second], row);
  }
}

void merge(DecisionRow& row, const DecisionRow& other) {
  const Decision& one = row.decision;
  const Decision& two = other.decision;
  for (std::size_t column = kOwner; column < row.cells.size(); ++column) {
    std::string& cell = row.cells[column];
    const std::string& added = other.cells[column];
    if (cell.empty()) cell = added;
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

}  // namespace gridrun
