#pragma once

// Lines, tables and csv for output. Users' text stays text, wherever it is put.

#include <string>
#include <string_view>
#include <vector>

#include "core/text/message.hpp"

namespace gridrun {

// Users' text stays text, wherever it is put.

/// For a terminal or a line of tab-separated fields: control characters, and those that reorder text, are spelled out.
/// A backslash is doubled, so that two different texts never look alike.
void append_escaped(std::string& line, std::string_view text);
std::string escaped(std::string_view text);

/// Lines of a program's or a compiler's, each ended, with their tabs and backslashes but no other control character.
std::string escaped_lines(std::string_view text);

/// Tells Excel that the file is UTF-8.
inline constexpr std::string_view kCsvMark = "\xEF\xBB\xBF";

/// Whether a spreadsheet would work it out, and not show it.
bool starts_like_formula(std::string_view field);

/// With its control characters spelled out, and a leading apostrophe if a spreadsheet would take it for a formula.
std::string as_spreadsheet_text(std::string_view field);

/// With its line end. Each field goes through `guard`, unless that is null.
std::string csv_row(const std::vector<std::string>& fields,
                    std::string (*guard)(std::string_view) = as_spreadsheet_text);

/// A header and rows, which can be shown on a terminal or given to a spreadsheet.
struct Table {
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;
  bool has_only_figures = false;  // after its first column, though they may have units

  /// In aligned columns, with numbers to the right. A column with nothing in it is left out.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string csv() const;

  /// The same, with the header in the reader's language.
  [[nodiscard]] Table translated(Language language) const;
};

/// The words in lines of at most `width` columns, each after `indent` spaces but the first.
std::string wrapped(const std::vector<std::string>& words, std::size_t indent, std::size_t width = 100);

/// "a; b; c", without the empty parts.
std::string joined(const std::vector<std::string>& parts, std::string_view separator = "; ");

}  // namespace gridrun
