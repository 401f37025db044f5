#pragma once

// A table as a spreadsheet saves it.

#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

struct SheetRow {
  int line = 0;
  std::vector<std::string> cells;
};

/// The rows that are not empty. Throws Failure, which names `path`, if a quote is never closed.
std::vector<SheetRow> read_sheet(std::string_view utf8, char separator, const std::string& path);

}  // namespace gridrun
