#include "batch/upload/sheet.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "batch/system/failure.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

struct Collector {
  std::vector<SheetRow> rows;
  SheetRow row;
  int line = 1;

  static void add_cell(void* text, std::size_t size, void* self) {
    static_cast<Collector*>(self)->row.cells.emplace_back(std::string_view(static_cast<const char*>(text), size));
  }

  static void end_row(int /*terminator*/, void* collector) {
    Collector& self = *static_cast<Collector*>(collector);
    self.row.line = self.line;
    const auto is_empty = [](const std::string& cell) { return trimmed(cell).empty(); };
    if (!std::ranges::all_of(self.row.cells, is_empty)) self.rows.push_back(std::move(self.row));
    self.row = {};
  }
};

}  // namespace

std::vector<SheetRow> read_sheet(std::string_view utf8, char separator, const std::string& path) {
  csv_parser parser{};
  csv_init(&parser, 0);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> closer(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });  // a tab may be the separator

  Collector collector;
  for (LineCursor cursor(utf8); !cursor.at_end();) {
    const std::string_view rest = cursor.rest();
    collector.line = cursor.take().number;
    csv_parse(&parser, rest.data(), rest.size() - cursor.rest().size(), Collector::add_cell, Collector::end_row,
              &collector);
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, Collector::add_cell, Collector::end_row, &collector) != 0)
    throw Failure(
        at_line(path, collector.rows.empty() ? 1 : collector.rows.back().line + 1, message("roster.open-quote")));
  return std::move(collector.rows);
}

}  // namespace gridrun
