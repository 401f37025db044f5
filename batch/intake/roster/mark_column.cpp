#include "batch/intake/roster/mark_column.hpp"

#include <algorithm>
#include <charconv>

#include "core/pairing/names.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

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

}  // namespace

std::size_t choose_mark_column(Roster& roster, const std::string& title) {
  Sheet& sheet = roster.sheet;
  if (roster.site == Site::kMoodle && roster.column(Holds::kScale))
    sheet.fail(sheet.rows.front(), message("roster.scale"));
  const std::string wanted = title_of(display_name(title));
  const auto offered =
      columns_where(roster, [&](std::size_t column) { return roster.columns[column] == Holds::kMark; });
  std::vector<std::size_t> fitting = offered;
  for (const bool whole : {true, false}) {
    if (title.empty() || (!whole && !fitting.empty())) break;
    fitting = columns_where(roster, [&](std::size_t column) {
      return title_of(whole ? sheet.header()[column] : assignment_of(sheet.header()[column])) == wanted;
    });
  }
  if (fitting.empty() && !title.empty())
    fitting = columns_where(
        roster, [&](std::size_t column) { return title_of(split_maximum(sheet.header()[column]).first) == wanted; });
  // Canvas would take any added column for a new assignment, so its title must be the teacher's.
  if (fitting.empty() && offered.empty() && (!title.empty() || roster.site != Site::kCanvas)) {
    fitting = {roster.columns.size()};
    roster.columns.emplace_back();
    for (SheetRow& row : sheet.rows) row.cells.emplace_back();
    sheet.rows.front().cells.back() = title.empty() ? "points" : display_name(title);
  }
  if (fitting.size() == 1) {
    roster.columns[fitting.front()] = Holds::kMark;
    return fitting.front();
  }
  std::vector<Message> choices;
  for (const std::size_t column : fitting.empty() ? offered : fitting)
    choices.push_back(literal('"' + sheet.header()[column] + '"'));
  sheet.fail(sheet.rows.front(),
             choices.empty() ? message("roster.no-column") : message("roster.which-column", list_of(choices, ", ")));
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
  const Student& first = roster.students.front();
  const SheetRow& row = sheet.rows[first.sheet_row];
  if (const auto maximum = roster.column(Holds::kMaximum)) return maximum_in(sheet, row, row.cells[*maximum]);

  // A worksheet in another language has its maximum in every row, under a title that is not known.
  const std::vector<std::size_t> likely = columns_where(roster, [&](std::size_t other) {
    const std::string& cell = row.cells[other];
    return roster.columns[other] == Holds::kUnknown && decimal_in(cell) > 0 &&
           cell.find_last_of(".,") == cell.size() - 3 && cell.size() > 3 &&
           std::ranges::all_of(roster.students, [&](const Student& one) { return roster.cell(one, other) == cell; });
  });
  if (!likely.empty())
    sheet.fail(row, message("roster.maybe-maximum", sheet.header()[likely.front()], row.cells[likely.front()]));
  return std::nullopt;
}

MarkCell read_mark_cell(std::string_view cell) {
  const std::string plain = title_of(cell);
  if (plain.starts_with("needsgrading") || plain == "채점필요") return MarkCell::kSubmitted;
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
