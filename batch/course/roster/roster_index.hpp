#pragma once

// The roster's cells, as they might stand in the name of a hand-in.

#include <map>
#include <span>

#include "batch/course/roster/roster.hpp"

namespace gridrun {

/// A name's words and numbers, in lower case and without signs.
std::vector<std::string> words_of(std::string_view name);

/// `Sample One` and `sampleone` have one key. Numbers stay apart, without the zeros that a spreadsheet would drop.
std::string key_of(std::span<const std::string> words);

/// Whether the name is no more than a number under 1000, which could as well be that of a test or of a section.
bool is_small_number(std::string_view name);

class RosterIndex {
 public:
  /// One of the roster's, or two parts of a name together.
  struct Column {
    bool known = false;  // by its title
    bool of_names = false;
    bool of_teams = false;
  };

  /// The students who have one value in one column.
  struct Entry {
    std::size_t column = 0;
    std::vector<std::size_t> students;
    /// A long number or a full name, which is unlikely to be part of someone else's.
    bool distinctive = false;
  };

  explicit RosterIndex(const Roster& roster);

  [[nodiscard]] const Column& column_of(const Entry& entry) const { return columns_[entry.column]; }
  [[nodiscard]] bool has_names() const;
  [[nodiscard]] std::span<const Entry> find(std::span<const std::string> words) const;
  /// The students who have this id, or whose row has this text.
  [[nodiscard]] std::vector<std::size_t> find_exactly(std::string_view text) const;
  /// The cells such as `Participant 7` that end in this number.
  [[nodiscard]] std::span<const Entry> find_numbered(std::string_view number) const;
  /// Whether all of `name` is a person's id or name, and no small number.
  [[nodiscard]] bool is_person(std::string_view name) const;

 private:
  void add_column(Holds holds, std::string_view title, std::span<const std::string> cells);
  void add(const std::string& key, std::size_t student, bool distinctive);
  [[nodiscard]] std::span<const Entry> at(const std::string& key) const;

  std::vector<Column> columns_;
  std::map<std::string, std::vector<Entry>> entries_;
  std::map<std::string, std::vector<std::size_t>, std::less<>> by_row_;
};

}  // namespace gridrun
