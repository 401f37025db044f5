#pragma once

// The list of those who are enrolled: a course site's gradebook, or any table with an id or a name.

#include <optional>
#include <string>
#include <vector>

#include "batch/records/records.hpp"
#include "batch/upload/sheet.hpp"

namespace gridrun {

class Roster {
 public:
  struct Student {
    std::size_t row = 0;
    std::string name;
    std::vector<std::string> ids;  // the site's own first
    std::string group;
    bool late = false;
  };

  /// Throws Failure if it cannot be read, or has no column of ids or names.
  explicit Roster(std::string path);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::optional<Site> site() const { return site_; }
  [[nodiscard]] const std::vector<Student>& students() const { return students_; }

  /// Picks the column for the marks by its title, or else the only one. One is added if there is none. Throws Failure.
  void choose_column(const std::string& title);

  // These are about the chosen column.
  [[nodiscard]] std::optional<double> maximum() const;  // throws Failure for one that is no number
  std::string& mark_of(const Student& student) { return rows_[student.row].cells[column_]; }

  /// With commas, in UTF-8, and starting at the header, as the sites take it.
  [[nodiscard]] std::string csv() const;

 private:
  void read_rows();
  void add_student(std::size_t row);
  [[nodiscard]] std::vector<std::size_t> columns_titled(std::string_view titles) const;
  [[nodiscard]] std::string cell(std::size_t row, std::string_view titles) const;
  [[nodiscard]] bool holds_marks(std::size_t column) const;

  std::string path_;
  std::vector<SheetRow> rows_;       // the header first, and all of one width
  std::vector<std::string> titles_;  // in lower case, without spaces or signs
  std::optional<Site> site_;
  std::vector<Student> students_;
  std::size_t column_ = 0;
};

}  // namespace gridrun
