#include "core/text/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// The size of the character that `text` starts with, if a terminal would act on it.
std::size_t control_size(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return first < 0x20 || first == 0x7F ? 1 : 0;
  // Compared as UTF-8: the C1 controls; then U+2028..202E and U+2066..2069, which break lines and reverse text.
  if (text.substr(0, 2) >= "\xC2\x80" && text.substr(0, 2) <= "\xC2\x9F") return 2;
  if (text.size() < 3 || first != 0xE2) return 0;
  const int code = 0x2000 | (text[1] & 0x3F) << 6 | (text[2] & 0x3F);
  return (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ? 3 : 0;
}

bool is_ordinary(std::string_view text) {
  bool special = false;
  for (const unsigned char c : text) special |= c < 0x20 || c > 0x7E || c == '\\';
  return !special;
}

std::string escaped_but_for(std::string_view text, std::string_view kept) {
  std::string result;
  while (!text.empty()) {
    const std::size_t next = std::min(text.find_first_of(kept), text.size());
    append_escaped(result, text.substr(0, next));
    result += text.substr(next, 1);
    text.remove_prefix(std::min(next + 1, text.size()));
  }
  return result;
}

std::string csv_quoted(const std::string& field) {
  // Some spreadsheets also split at a semicolon or a tab.
  if (field.find_first_of(",\";\t\r\n") == std::string::npos) return field;
  std::string text = "\"";
  for (const char c : field) text.append(c == '"' ? 2 : 1, c);
  return text + '"';
}

}  // namespace

void append_escaped(std::string& line, std::string_view text) {
  if (is_ordinary(text)) {
    line += text;
    return;
  }
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t size = control_size(rest);
    if (const std::size_t known = std::string_view("\t\n\r\\").find(rest.front()); known != std::string_view::npos) {
      line += {'\\', "tnr\\"[known]};
    } else if (size == 0) {
      line += rest.front();
    } else {
      for (const unsigned char byte : rest.substr(0, size)) line += fmt::format("\\x{:02X}", byte);
    }
    rest.remove_prefix(std::max<std::size_t>(size, 1));
  }
}

std::string escaped(std::string_view text) {
  std::string line;
  append_escaped(line, text);
  return line;
}

std::string escaped_lines(std::string_view text) {
  const std::string lines = escaped_but_for(text, "\t\n\\");
  return lines.empty() || lines.ends_with('\n') ? lines : lines + '\n';
}

bool starts_like_formula(std::string_view field) {
  if (field.starts_with('\t') || field.starts_with('\r') || field.starts_with('\n')) return true;
  const auto starts_with = [&](std::string_view sign) { return trimmed(field).starts_with(sign); };
  return std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"}, starts_with);
}

std::string as_spreadsheet_text(std::string_view field) {
  const bool is_number = number_in(field.substr(std::min(field.find_first_not_of(' '), field.size()))).has_value();
  // A csv is printed on terminals too. Tabs and line ends are left, since quotes keep them within their field.
  return (starts_like_formula(field) && !is_number ? "'" : "") + escaped_but_for(field, "\t\n\\");
}

std::string csv_row(const std::vector<std::string>& fields, std::string (*guard)(std::string_view)) {
  std::string row;
  for (const std::string& field : fields)
    row += csv_quoted(guard != nullptr ? guard(field) : field) + (&field == &fields.back() ? '\n' : ',');
  return row;
}

std::string Table::text() const {
  std::vector<std::string> lines(rows.size() + 1);
  for (std::size_t column = 0; column < header.size(); ++column) {
    std::vector<std::string> cells{header[column]};
    for (const auto& row : rows) cells.push_back(escaped(row[column]));
    if (std::all_of(cells.begin() + 1, cells.end(), [](const std::string& cell) { return cell.empty(); })) continue;
    const auto is_figure = [&](const std::string& cell) {
      return has_only_figures || cell.find_first_not_of("0123456789./%") == std::string::npos;
    };
    const bool numeric = column > 0 && std::all_of(cells.begin() + 1, cells.end(), is_figure);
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
  for (const auto& row : rows) text += csv_row(row);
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
