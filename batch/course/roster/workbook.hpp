#pragma once

#include "batch/course/roster/sheet.hpp"

namespace gridrun {

struct Worksheet {
  std::string name;
  std::vector<SheetRow> rows;  // that are not empty, and all of one width
};

/// The sheets of an xlsx file that are neither hidden nor empty. A formula gives its stored value, and a number is not
/// formatted. Throws Failure.
std::vector<Worksheet> read_workbook(const std::string& path);

}  // namespace gridrun
