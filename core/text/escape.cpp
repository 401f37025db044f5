#include "core/text/escape.hpp"

#include <fmt/format.h>

#include <algorithm>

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

bool looks_like_formula(std::string_view field) {
  if (field.starts_with('\t') || field.starts_with('\r') || field.starts_with('\n')) return true;
  field.remove_prefix(std::min(field.find_first_not_of(' '), field.size()));
  if (number_in(field)) return false;
  return std::ranges::any_of(std::initializer_list<std::string_view>{"=", "+", "-", "@", "＝", "＋", "－", "＠"},
                             [&](std::string_view sign) { return field.starts_with(sign); });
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

std::string as_spreadsheet_text(std::string_view field) {
  // A csv is printed on terminals too. Tabs and line ends are left, since quotes keep them within their field.
  return (looks_like_formula(field) ? "'" : "") + escaped_but_for(field, "\t\n\\");
}

std::string csv_quoted(std::string_view field) {
  // Some spreadsheets also split at a semicolon or a tab.
  if (field.find_first_of(",\";\t\r\n") == std::string_view::npos) return std::string(field);
  std::string text = "\"";
  for (const char c : field) text.append(c == '"' ? 2 : 1, c);
  return text + '"';
}

std::string csv_row(std::span<const std::string> fields) {
  std::string row;
  for (const std::string& field : fields) {
    row += csv_quoted(as_spreadsheet_text(field));
    row += ',';
  }
  row.back() = '\n';
  return row;
}

std::string csv_row(std::initializer_list<std::string> fields) {
  return csv_row(std::span(fields.begin(), fields.size()));
}

}  // namespace gridrun
