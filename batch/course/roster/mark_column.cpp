#include "batch/course/roster/mark_column.hpp"

#include <algorithm>
#include <charconv>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

std::vector<std::size_t> columns_where(const Roster& roster, const std::function<bool(std::size_t)>& fits) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < roster.columns.size(); ++column) {
    if (fits(column)) columns.push_back(column);
  }
  return columns;
}

std::optional<double> maximum_in(const Sheet& sheet, const SheetRow& row, std::string_view text) {
  if (trimmed(text).empty()) return std::nullopt;
  const std::optional<double> number = decimal_in(text);
  // Where commas are not the separator they may well mark decimals, so `1.000` and `1,000` could each be 1 or 1000.
  const std::size_t sign = text.find_first_of(".,");
  const bool ambiguous = sheet.separator == ';' && sign <= 3 && sign + 4 == text.size();
  if (ambiguous || !(number > 0 && number < 1e9)) sheet.fail(row, message("roster.bad-maximum", clipped(text, 30)));
  return number;
}

/// `Quiz` and `20` of `Quiz (20 points)`; or all of the title, and nothing.
std::pair<std::string_view, std::string_view> split_maximum(std::string_view title) {
  const std::size_t open = std::min(title.rfind('('), title.size());
  const std::string_view inside = title.substr(std::min(open + 1, title.size()));
  const std::string_view number = inside.substr(0, inside.find_first_not_of("0123456789.,"));
  if (number.empty() || !is_one_of(title_of(inside.substr(number.size())), "점 점만점 points pts marks"))
    return {title, {}};
  return {title.substr(0, open), number};
}

/// By the whole title, or else by its part that names the assignment.
std::vector<std::size_t> columns_titled(const Roster& roster, const std::string& title) {
  const std::string wanted = title_of(display_name(title));
  std::vector<std::size_t> whole;
  std::vector<std::size_t> in_part;
  for (std::size_t column = 0; column < roster.columns.size() && !title.empty(); ++column) {
    const std::string& own = roster.sheet.header()[column];
    if (title_of(own) == wanted) whole.push_back(column);
    if (title_of(split_maximum(assignment_of(own)).first) == wanted) in_part.push_back(column);
  }
  return whole.empty() ? in_part : whole;
}

}  // namespace

ColumnChoice choose_mark_column(Roster& roster, const std::string& column, const std::string& title) {
  Sheet& sheet = roster.sheet;
  if (roster.site == Site::kMoodle && roster.column(Holds::kScale))
    sheet.fail(sheet.rows.front(), message("roster.scale"));
  const auto for_marks = columns_where(roster, [&](std::size_t one) { return roster.columns[one] == Holds::kMark; });
  const auto unknown = columns_where(roster, [&](std::size_t one) {
    return roster.columns[one] == Holds::kUnknown && !trimmed(sheet.header()[one]).empty();
  });
  std::vector<std::size_t> fitting = columns_titled(roster, column.empty() ? title : column);
  if (fitting.empty() && column.empty() && for_marks.size() == 1) {
    const std::string_view own = trimmed(sheet.header()[for_marks.front()]);
    if (title.empty() || assignment_of(own) == own) fitting = for_marks;
  }
  const auto is_no_name = [](Holds holds) { return holds > Holds::kTeam && holds != Holds::kLate; };
  if (fitting.empty() && unknown.empty() && std::ranges::none_of(roster.columns, is_no_name)) {
    fitting = {roster.columns.size()};
    roster.columns.emplace_back();
    for (SheetRow& row : sheet.rows) row.cells.emplace_back();
    sheet.rows.front().cells.back() = column.empty() ? "points" : display_name(column);
  }
  if (fitting.size() != 1) return {.candidates = !fitting.empty() ? fitting : !for_marks.empty() ? for_marks : unknown};
  roster.columns[fitting.front()] = Holds::kMark;
  return {fitting.front()};
}

void read_lateness(Roster& roster, const std::string& title) {
  const std::vector<std::size_t> columns = columns_titled(roster, title);
  if (!title.empty() && columns.size() != 1)
    roster.sheet.fail(roster.sheet.rows.front(), message("roster.no-late-column", display_name(title)));
  for (Student& student : roster.students) {
    const bool says_late = has_any_of(tokens_of(student.status), "late") || has_any_part(student.status, "늦 지각");
    if (roster.site == Site::kMoodle && says_late) student.late = true;
    if (columns.empty()) continue;
    roster.columns[columns.front()] = Holds::kLate;
    for (const std::size_t place : student.sheet_rows) {
      const SheetRow& row = roster.sheet.rows[place];
      const std::string cell = without_case(row.cells[columns.front()]);
      if (trimmed(cell).empty()) continue;
      student.late = is_one_of(trimmed(cell), "o ○ x ×") ? is_one_of(trimmed(cell), "o ○") : yes_or_no(cell);
      if (!student.late) roster.sheet.fail(row, message("roster.bad-late", clipped(row.cells[columns.front()], 30)));
    }
  }
}

std::optional<bool> yes_or_no(std::string_view cell) {
  const std::string word = title_of(cell);
  if (is_one_of(word, "yes y true 1 late 예 네")) return true;
  return is_one_of(word, "no n false 0 아니오 아니요") ? std::optional(false) : std::nullopt;
}

std::optional<double> maximum_of(const Roster& roster, std::size_t column) {
  const Sheet& sheet = roster.sheet;
  const std::string_view title = sheet.header()[column];
  for (const std::string_view label : {"Total Pts:", "MaxPoints:"}) {
    if (title.find(label) == std::string_view::npos) continue;
    std::string_view rest = title.substr(title.find(label) + label.size());
    rest.remove_prefix(std::min(rest.find_first_of("0123456789"), rest.size()));  // as in `up to 100`
    return maximum_in(sheet, sheet.rows.front(), trimmed(rest.substr(0, rest.find_first_not_of("0123456789., "))));
  }
  if (const auto maximum = maximum_in(sheet, sheet.rows.front(), split_maximum(title).second)) return maximum;
  if (const auto row = roster.maximum_row) return maximum_in(sheet, sheet.rows[*row], sheet.rows[*row].cells[column]);
  const SheetRow& row = sheet.rows[roster.students.front().sheet_rows.front()];
  const std::optional<std::size_t> maximum = roster.column(Holds::kMaximum);
  return maximum ? maximum_in(sheet, row, row.cells[*maximum]) : std::nullopt;
}

MarkCell read_mark_cell(std::string_view cell) {
  const std::string plain = title_of(cell);
  if (plain.starts_with("needsgrading") || plain == "채점필요") return MarkCell::kEmpty;
  if (is_number(plain)) return MarkCell::kNumber;
  return trimmed(cell).empty() || is_one_of(trimmed(cell), "- – — \u00A0") ? MarkCell::kEmpty : MarkCell::kWord;
}

std::optional<double> decimal_in(std::string_view text) {
  std::string plain = without_case(trimmed(text));
  std::erase_if(plain, [](char c) { return c == ' ' || c == '\''; });
  const std::size_t last = plain.find_last_of(".,");
  const bool only_thousands =
      last != std::string::npos && plain.find('.') == std::string::npos && last + 4 == plain.size();
  if (last != std::string::npos && !only_thousands) plain[last] = '/';
  std::erase_if(plain, [](char c) { return c == '.' || c == ','; });
  if (last != std::string::npos) std::ranges::replace(plain, '/', '.');
  if (plain.empty()) return std::nullopt;
  double value = 0;
  const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  return error == std::errc() && end == plain.data() + plain.size() && is_digit(plain.back()) ? std::optional(value)
                                                                                              : std::nullopt;
}

}  // namespace gridrun
