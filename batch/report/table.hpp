#pragma once

#include <string>
#include <vector>

namespace gridrun {

/// A header and rows, which can be shown on a terminal or given to a spreadsheet.
struct Table {
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;

  /// In aligned columns, with numbers to the right. A column with nothing in it is left out.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string csv() const;
};

/// To one decimal place, and never rounded up to full marks.
std::string percentage(double value);

/// "a; b; c", without the empty parts.
std::string joined(const std::vector<std::string>& parts, std::string_view separator = "; ");

}  // namespace gridrun
