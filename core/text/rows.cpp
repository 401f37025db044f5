#include "core/text/rows.hpp"

#include <cstdlib>

namespace gridrun {

TolerantRows::TolerantRows(LineCursor cursor, bool single_line) : cursor_(cursor), single_line_(single_line) {
  if (single_line) next_line();
}

bool TolerantRows::read(std::span<int> numbers, RowName name) {
  const auto refuse = [&](const Message& found) {
    return fail(line_, "input.bad-row", found, numbers.size(), message(name.key, name.first, name.second));
  };
  if (!single_line_ && !next_line()) return refuse(message("input.file-ends"));

  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::string_view word = words_.next();
    if (word.empty()) return refuse(single_line_ ? message("input.line-ends") : message("input.found-numbers", i));
    const std::optional<int> number = number_in(word);
    if (!number) return refuse(message("input.found-word", quoted(word)));
    numbers[i] = *number;
  }
  if (!single_line_ && !words_.rest().empty()) {
    const WordCount extra = count_words(words_.rest());
    if (!extra.first_non_number.empty()) return refuse(message("input.found-word", quoted(extra.first_non_number)));
    if (extra.words > 0) return refuse(message("input.found-numbers", numbers.size() + extra.words));
  }
  ++rows_read_;
  return true;
}

bool TolerantRows::in_range(int value, const char* name, int low, int high) {
  if (value >= low && value <= high) return true;
  if (std::abs(value) == kHugeNumber) return fail(line_, "input.huge", message(name), low, high);
  return fail(line_, "input.out-of-range", message(name), value, low, high);
}

bool TolerantRows::finish() {
  const int extra = count_words(words_.rest()).words;
  return extra == 0 || fail(line_, "input.numbers-left", extra);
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
    spacing_.only_last_apart = gap && !gap_before_last_row_ && !spacing_.gaps_in_list;
    spacing_.gaps_in_list = spacing_.gaps_in_list || (gap && list_rows_ > 0);
    ++list_rows_;
  }
  gap_before_last_row_ = gap;
}

}  // namespace gridrun
