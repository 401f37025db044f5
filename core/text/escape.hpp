#pragma once

// Users' text stays text, wherever it is put.

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace gridrun {

/// For a terminal or a line of tab-separated fields: control characters, and those that reorder text, are spelled out.
/// A backslash is doubled, so that two different texts never look alike.
void append_escaped(std::string& line, std::string_view text);
std::string escaped(std::string_view text);

/// Lines of a program's or a compiler's, each ended, with their tabs and backslashes but no other control character.
std::string escaped_lines(std::string_view text);

/// Tells Excel that the file is UTF-8.
inline constexpr std::string_view kCsvMark = "\xEF\xBB\xBF";

/// With its control characters spelled out, and a leading apostrophe if a spreadsheet would take it for a formula.
std::string as_spreadsheet_text(std::string_view field);

/// In quotes, if it needs them.
std::string csv_quoted(std::string_view field);

/// A row of such fields, with its line end.
std::string csv_row(std::span<const std::string> fields);
std::string csv_row(std::initializer_list<std::string> fields);

}  // namespace gridrun
