#pragma once

// A table as a spreadsheet saves it: csv with any usual separator, or xlsx.

#include <functional>
#include <string>
#include <vector>

#include "core/text/message.hpp"

namespace gridrun {

inline constexpr std::size_t kMaxSheetBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxSheetColumns = 4096;
inline constexpr std::size_t kMaxSheetCells = 2'000'000;

struct SheetRow {
  int line = 0;
  std::vector<std::string> cells;
};

struct Sheet {
  std::string path;
  std::vector<SheetRow> rows;  // that are not empty, from the header on, and all of one width
  char separator = ',';
  Message note;  // on a choice that the teacher should know of

  [[nodiscard]] const std::vector<std::string>& header() const { return rows.front().cells; }
  [[noreturn]] void fail(const SheetRow& row, const Message& cause) const;
};

/// `is_title` helps to find the header below a heading. Throws Failure.
Sheet read_sheet(const std::string& path, const std::function<bool(std::string_view)>& is_title);

/// In lower case, without spaces or signs.
std::string normalised(std::string_view cell);

/// A number that a spreadsheet has rounded, as in `2.02412E+11`.
bool is_rounded_number(std::string_view cell);

}  // namespace gridrun
