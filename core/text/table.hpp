#pragma once

#include <optional>
#include <string>
#include <vector>

#include "batch/report/messages.hpp"

namespace gridrun {

/// A header and rows, which can be shown on a terminal or given to a spreadsheet.
struct Table {
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;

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
