#include "core/text/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/encoding.hpp"
#include "core/text/escape.hpp"

namespace gridrun {

std::string Table::text() const {
  std::vector<std::string> lines(rows.size() + 1);
  for (std::size_t column = 0; column < header.size(); ++column) {
    std::vector<std::string> cells{header[column]};
    for (const auto& row : rows) cells.push_back(escaped(row[column]));
    if (std::all_of(cells.begin() + 1, cells.end(), [](const std::string& cell) { return cell.empty(); })) continue;
    const bool numeric = column > 0 && std::all_of(cells.begin() + 1, cells.end(), [](const std::string& cell) {
                           return cell.find_first_not_of("0123456789./%") == std::string::npos;
                         });
    int width = 0;
    for (const std::string& cell : cells) width = std::max(width, display_width(cell));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(width - display_width(cells[i]), ' ');
      lines[i] += (numeric ? padding + cells[i] : cells[i] + padding) + "  ";
    }
  }
  std::string text;
  for (const std::string& line : lines) text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  return text;
}

std::string Table::csv() const {
  std::string text = std::string(kCsvMark) + csv_row(header);
  for (const auto& row : rows) text += csv_row(std::span(row).first(header.size()));
  return text;
}

Table Table::translated(Language language) const {
  Table table = *this;
  for (std::string& title : table.header) {
    if (const auto found = catalogue(language).find("column." + title); found != catalogue(language).end())
      title = found->second;
  }
  return table;
}

std::string wrapped(const std::vector<std::string>& words, std::size_t indent, std::size_t width) {
  std::string text;
  std::size_t column = indent;
  for (const std::string& word : words) {
    if (column > indent && column + word.size() > width) {
      text.back() = '\n';
      text.append(column = indent, ' ');
    }
    text += word + ' ';
    column += word.size() + 1;
  }
  return text.substr(0, text.size() - 1);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (!text.empty() && !part.empty()) text += separator;
    text += part;
  }
  return text;
}

}  // namespace gridrun
