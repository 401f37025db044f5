#include "core/format/tolerant_rows.hpp"

#include <cstdlib>

namespace gridrun {
namespace {

std::string expectation(std::size_t count, RowName name) {
  return fmt::format("expected {}: {}", counted(static_cast<long>(count), "number"),
                     fmt::format(fmt::runtime(name.format), name.first, name.second));
}

}  // namespace

TolerantRows::TolerantRows(LineCursor cursor, bool single_line) : cursor_(cursor), single_line_(single_line) {
  if (single_line) next_line();
}

bool TolerantRows::read(std::span<int> numbers, RowName name) {
  if (!single_line_ && !next_line()) return fail(line_, "the file ends; {}", expectation(numbers.size(), name));

  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::string_view word = words_.next();
    if (word.empty()) {
      const std::string found = single_line_ ? "the line ends" : counted(static_cast<long>(i), "number");
      return fail(line_, "{}; {}", found, expectation(numbers.size(), name));
    }
    const std::optional<int> number = number_in(word);
    if (!number) return fail(line_, "{} is not a number; {}", quoted(word), expectation(numbers.size(), name));
    numbers[i] = *number;
  }
  if (!single_line_ && !words_.rest().empty()) {
    const WordCount extra = count_words(words_.rest());
    if (extra.words > 0) {
      const std::string found = extra.first_non_number.empty() ? counted(std::ssize(numbers) + extra.words, "number")
                                                               : quoted(extra.first_non_number) + " is not a number";
      return fail(line_, "{}; {}", found, expectation(numbers.size(), name));
    }
  }
  ++rows_read_;
  return true;
}

bool TolerantRows::in_range(int value, const char* name, int low, int high) {
  if (value >= low && value <= high) return true;
  if (std::abs(value) == kHugeNumber)
    return fail(line_, "{} is too large a number; expected {} to {}", name, low, high);
  return fail(line_, "{} is {}; expected {} to {}", name, value, low, high);
}

bool TolerantRows::finish() {
  const int extra = count_words(words_.rest()).words;
  return extra == 0 || fail(line_, "{} after the case; expected the line to end, and any answer on the next",
                            counted(extra, "more number"));
}

bool TolerantRows::next_line() {
  bool gap = false;
  while (!cursor_.at_end()) {
    const Line line = cursor_.take();
    if (line.has_words()) {
      line_ = line.number;
      words_ = Words(line.text);
      note_gap(gap);
      return true;
    }
    gap = gap || line.comment.empty();
  }
  return false;
}

void TolerantRows::note_gap(bool gap) {
  if (spacing_.has_list) {
    spacing_.only_last_set_off = gap && !gap_before_last_row_ && !spacing_.gaps_in_list;
    spacing_.gaps_in_list = spacing_.gaps_in_list || (gap && list_rows_ > 0);
    ++list_rows_;
  }
  gap_before_last_row_ = gap;
}

}  // namespace gridrun
