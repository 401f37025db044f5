#include "batch/course/roster/sheet.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "batch/course/roster/workbook.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

using IsTitle = std::function<bool(std::string_view)>;

bool is_filled(const std::string& cell) { return !trimmed(cell).empty(); }

struct Csv {
  /// Spaces are kept, so that a cell can go back as it came. `spaced` drops them, and so allows them before a quote.
  Csv(std::string_view text, char separator, bool spaced) {
    csv_parser parser{};
    csv_init(&parser, 0);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> closer(&parser, csv_free);
    csv_set_delim(&parser, separator);
    using IsSpace = int (*)(unsigned char);
    csv_set_space_func(&parser, spaced ? IsSpace([](unsigned char c) { return c == ' ' ? 1 : 0; })
                                       : IsSpace([](unsigned char /*c*/) { return 0; }));
    for (LineCursor cursor(text); !cursor.at_end() && cells <= kMaxSheetCells;) {
      const std::string_view rest = cursor.rest();
      line = cursor.take().number;
      csv_parse(&parser, rest.data(), rest.size() - cursor.rest().size(), add_cell, end_row, this);
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    quote_is_open = csv_fini(&parser, add_cell, end_row, this) != 0;
  }

  static void add_cell(void* text, std::size_t size, void* csv) {
    Csv& self = *static_cast<Csv*>(csv);
    if (self.row.size() <= kMaxSheetColumns)
      self.row.emplace_back(std::string_view(static_cast<const char*>(text), size));
  }

  static void end_row(int /*terminator*/, void* csv) {
    Csv& self = *static_cast<Csv*>(csv);
    if (std::ranges::any_of(self.row, is_filled)) {
      self.cells += self.row.size();
      self.rows.push_back({self.line, std::move(self.row)});
    }
    self.row.clear();
  }

  std::vector<SheetRow> rows;
  std::vector<std::string> row;
  std::size_t cells = 0;
  int line = 1;
  bool quote_is_open = false;
};

/// Drops what is above the header, and returns its count of known titles and of all. Only a heading can come before
/// it, so it is no later than the first of the fullest rows.
std::pair<std::ptrdiff_t, std::ptrdiff_t> start_at_header(std::vector<SheetRow>& rows, const IsTitle& is_title) {
  constexpr std::ptrdiff_t kMostHeadings = 30;
  if (rows.empty()) return {};
  const auto filled = [](const SheetRow& row) { return std::ranges::count_if(row.cells, is_filled); };
  const auto merit = [&](const SheetRow& row) {
    return std::pair(std::ranges::count_if(row.cells, is_title), filled(row));
  };
  const auto fullest =
      std::ranges::max_element(rows.begin(), rows.begin() + std::min(kMostHeadings, std::ssize(rows)), {}, filled);
  rows.erase(rows.begin(), std::ranges::max_element(rows.begin(), fullest + 1, {}, merit));
  return merit(rows.front());
}

bool has_row_too_wide(const std::vector<SheetRow>& rows, const SheetRow& row) {
  return std::any_of(row.cells.begin() + std::min(std::ssize(row.cells), std::ssize(rows.front().cells)),
                     row.cells.end(), is_filled);
}

std::string text_of(const std::string& path, std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) throw Failure(at_path(path, message("sheet.old-xls")));
  const FileText file(bytes);
  if (file.error())
    throw Failure(at_line(path, file.error()->line, list_of({file.error()->message, message("sheet.not-text")})));
  if (trimmed(file.bytes()).starts_with('<') && lower_case(file.bytes()).find("<table") != std::string::npos)
    throw Failure(at_path(path, message("sheet.web-page")));
  std::string text = file.utf8();
  if (const std::size_t bad = text.find("\\x"); bad != std::string::npos && bytes.find("\\x") == std::string::npos) {
    const auto line = std::ranges::count(std::string_view(text).substr(0, bad), '\n') + 1;
    throw Failure(at_line(path, static_cast<int>(line), message("sheet.encoding")));
  }
  return text;
}

void read_csv(Sheet& sheet, std::string_view text, const IsTitle& is_title) {
  constexpr std::size_t kSampleBytes = std::size_t{256} << 10;
  sheet.separator = std::ranges::max(std::string_view(",;\t|"), {}, [&](char separator) {
    Csv sample(text.substr(0, kSampleBytes), separator, /*spaced=*/true);
    return start_at_header(sample.rows, is_title);
  });
  for (const bool spaced : {false, true}) {
    Csv csv(text, sheet.separator, spaced);
    start_at_header(sheet.rows = std::move(csv.rows), is_title);
    if (csv.cells > kMaxSheetCells) return;
    if (spaced && csv.quote_is_open)
      sheet.fail({sheet.rows.empty() ? 1 : sheet.rows.back().line + 1}, message("sheet.open-quote"));
    if (!csv.quote_is_open &&
        std::ranges::none_of(sheet.rows, std::bind_front(has_row_too_wide, std::cref(sheet.rows))))
      return;
  }
}

/// Of several worksheets, the first that has known titles.
void read_xlsx(Sheet& sheet, const IsTitle& is_title) {
  std::vector<Worksheet> all = read_workbook(sheet.path);
  if (all.empty()) return;
  const auto chosen =
      std::ranges::max_element(all, {}, [&](Worksheet& one) { return start_at_header(one.rows, is_title).first > 0; });
  start_at_header(sheet.rows = std::move(chosen->rows), is_title);
  if (all.size() > 1) sheet.note = message("sheet.one-of-several", chosen->name);
}

}  // namespace

void Sheet::fail(const SheetRow& row, const Message& cause) const { throw Failure(at_line(path, row.line, cause)); }

Sheet read_sheet(const std::string& path, const IsTitle& is_title) {
  Sheet sheet{path};
  const std::string bytes = read_required_file(path, kMaxSheetBytes);
  if (bytes.starts_with("PK\3\4")) {
    read_xlsx(sheet, is_title);
  } else {
    read_csv(sheet, text_of(path, bytes), is_title);
  }
  if (sheet.rows.empty()) throw Failure(at_path(path, message("sheet.empty")));

  const std::size_t width = sheet.header().size();
  std::size_t cells = 0;
  for (SheetRow& row : sheet.rows) {
    cells += std::max(width, row.cells.size());
    if (width > kMaxSheetColumns || cells > kMaxSheetCells)
      sheet.fail(row, message("sheet.too-large", kMaxSheetColumns, kMaxSheetCells));
    if (has_row_too_wide(sheet.rows, row)) sheet.fail(row, message("sheet.too-many-cells", row.cells.size(), width));
    row.cells.resize(width);
  }
  return sheet;
}

std::string normalised(std::string_view cell) {
  std::string title = folded(cell);
  std::erase(title, ' ');
  return title;
}

bool is_rounded_number(std::string_view cell) {
  const std::string text = lower_case(trimmed(cell));
  const std::size_t mark = text.find("e+");
  if (mark == std::string::npos || text.find_first_not_of("0123456789.,") != mark || !is_digit(text[0])) return false;
  return std::ranges::count_if(text.substr(0, mark), is_digit) <= number_in(text.substr(mark + 2)).value_or(0);
}

}  // namespace gridrun
