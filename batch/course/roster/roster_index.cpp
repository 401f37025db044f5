#include "batch/course/roster/roster_index.hpp"

#include <algorithm>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// A longer cell is a remark, and no name.
constexpr std::size_t kLongestKey = 120;

/// Most students share their value with a few others, as those of a team do, and namesakes and sections do not.
bool looks_like_teams(std::span<const std::string> cells) {
  constexpr std::size_t kLargestTeam = 10;
  std::map<std::string_view, std::size_t> sizes;
  for (const std::string& cell : cells) sizes[cell] += cell.empty() ? 0 : 1;
  const auto in_team = [&](const std::string& cell) { return sizes[cell] > 1 && sizes[cell] <= kLargestTeam; };
  return sizes.size() > 1 && 4 * std::ranges::count_if(cells, in_team) >= 3 * std::ssize(cells);
}

/// How the cell may be written in the name of a hand-in.
std::vector<std::string> forms_of(const std::string& cell, Holds holds, std::string_view title) {
  std::vector<std::string> forms{cell};
  if (!is_ascii(cell)) forms.push_back(folded(cell, /*plain=*/true));
  if (cell.find('@') != std::string::npos) forms.push_back(cell.substr(0, cell.find('@')));
  if (holds == Holds::kTeam && is_number(cell))
    forms.insert(forms.end(), {cell + std::string(title), std::string(title) + cell});
  if (cell.find('-') != std::string::npos) std::erase(forms.emplace_back(cell), '-');
  return forms;
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  const auto kind_of = [](char c) { return c == ' ' ? 0 : is_digit(c) ? 1 : (c & 0x80) == 0 ? 2 : 3; };
  std::vector<std::string> words;
  char last = ' ';
  for (const char c : folded(name)) {
    if (c != ' ') (kind_of(c) == kind_of(last) ? words.back() : words.emplace_back()) += c;
    last = c;
  }
  return words;
}

std::string key_of(std::span<const std::string> words) {
  std::string key;
  for (const std::string& word : words) {
    if (is_digit(word.front()) && !key.empty() && is_digit(key.back())) key += '.';
    key.append(word, std::min(word.find_first_not_of('0'), word.size() - 1));
  }
  return key;
}

bool is_small_number(std::string_view name) {
  const std::string key = key_of(words_of(name));
  return is_number(key) && key.size() < 4;
}

RosterIndex::RosterIndex(const Roster& roster) {
  const auto cells_of = [&](std::size_t column) {
    std::vector<std::string> cells;
    for (const Student& student : roster.students) {
      const std::string& cell = roster.cell(student, column);
      cells.push_back(cell.size() <= kLongestKey ? plain_id(cell) : "");
    }
    return cells;
  };
  const auto is_unknown_text = [&](std::size_t column) {
    return roster.columns[column] == Holds::kUnknown &&
           std::ranges::none_of(roster.cell(roster.students.front(), column), is_digit);
  };
  for (std::size_t column = 0; column < roster.columns.size(); ++column) {
    const Holds holds = roster.columns[column];
    if (holds > Holds::kTeam) continue;
    std::vector<std::string> cells = cells_of(column);
    add_column(holds, roster.sheet.header()[column], cells);

    // Under unknown titles, any two columns of text that stand side by side may be the parts of a name.
    const bool beside_text = column > 0 && is_unknown_text(column) && is_unknown_text(column - 1);
    if (!beside_text && !(holds == Holds::kFirstName && roster.column(Holds::kLastName))) continue;
    const std::vector<std::string> rest =
        cells_of(beside_text ? column - 1 : roster.column(Holds::kLastName).value_or(0));
    for (std::size_t i = 0; i < cells.size(); ++i)
      cells[i] = cells[i].empty() || rest[i].empty() ? "" : cells[i] + ' ' + rest[i];
    add_column(holds, "", cells);
  }
  for (const Student& student : roster.students) {
    for (const std::string& text : {student.row.id, student.row.text(), student.row.text_with_line()})
      by_row_[text].push_back(student.row.student);
  }
  by_row_.erase("");
  // `Sample Two` could be `Sample Two Junior` with a slip.
  for (auto shorter = entries_.begin(); shorter != entries_.end(); ++shorter) {
    const auto longer = std::next(shorter);
    if (longer == entries_.end() || !longer->first.starts_with(shorter->first) || is_digit(shorter->first.back()))
      continue;
    for (Entry& entry : shorter->second) entry.distinctive &= longer->second.front().students == entry.students;
  }
}

void RosterIndex::add_column(Holds holds, std::string_view title, std::span<const std::string> cells) {
  const bool known = holds != Holds::kUnknown;
  columns_.push_back({known, known && holds != Holds::kId && holds != Holds::kTeam,
                      known ? holds == Holds::kTeam : looks_like_teams(cells)});
  for (std::size_t student = 0; student < cells.size(); ++student) {
    const std::string& cell = cells[student];
    const bool spaced = holds != Holds::kId && cell.find_first_of(" ,") != std::string::npos;
    for (const std::string& form : forms_of(cell, holds, title)) {
      std::vector<std::string> words = words_of(form);
      const bool long_number =
          std::ranges::any_of(words, [](const std::string& word) { return is_number(word) && word.size() >= 4; });
      const bool full_name = (spaced || !is_ascii(form)) && key_of(words).size() >= 8;
      if (words.size() > 1 && is_number(words.back())) add('#' + key_of({&words.back(), 1}), student, false);
      // A name may be written with any of its words first: `One, Sample` is `Sample One`.
      for (std::size_t turn = 0; turn < (spaced ? words.size() : 1) && !words.empty(); ++turn) {
        add(key_of(words), student, long_number || full_name);
        std::ranges::rotate(words, words.begin() + 1);
      }
    }
  }
}

void RosterIndex::add(const std::string& key, std::size_t student, bool distinctive) {
  std::vector<Entry>& entries = entries_[key];
  if (entries.empty() || entries.back().column != columns_.size() - 1)
    entries.push_back({columns_.size() - 1, {}, distinctive});
  if (std::vector<std::size_t>& students = entries.back().students; students.empty() || students.back() != student)
    students.push_back(student);
}

bool RosterIndex::has_names() const { return std::ranges::any_of(columns_, &Column::of_names); }

std::span<const RosterIndex::Entry> RosterIndex::at(const std::string& key) const {
  const auto found = entries_.find(key);
  return found != entries_.end() ? std::span(found->second) : std::span<const Entry>();
}

std::span<const RosterIndex::Entry> RosterIndex::find(std::span<const std::string> words) const {
  return at(key_of(words));
}

std::span<const RosterIndex::Entry> RosterIndex::find_numbered(std::string_view number) const {
  return at('#' + key_of(words_of(number)));
}

std::vector<std::size_t> RosterIndex::find_exactly(std::string_view text) const {
  const auto found = by_row_.find(text);
  return found != by_row_.end() ? found->second : std::vector<std::size_t>();
}

bool RosterIndex::is_person(std::string_view name) const {
  const auto is_personal = [&](const Entry& entry) { return entry.students.size() == 1 && !column_of(entry).of_teams; };
  return !is_small_number(name) && std::ranges::any_of(find(words_of(name)), is_personal);
}

}  // namespace gridrun
