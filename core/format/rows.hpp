#pragma once

// A game's parser is written once, against a source of rows. ExactRows takes only the judge's own form, at full speed
// and without messages. Whatever it refuses is read again by TolerantRows, which takes every form and explains faults.

#include <concepts>
#include <cstdint>
#include <span>

namespace gridrun {

/// The row that a parser expects, for messages: a key, and up to two arguments. Symbols, such as `N M k`, are
/// their own keys.
struct RowName {
  const char* key;
  int first = 0;
  int second = 0;
};

/// Every member that returns `bool` returns false once the case is known to be invalid.
template <class Rows>
concept RowSource = requires(Rows rows, std::span<int> numbers, RowName name, int number) {
  { rows.read(numbers, name) } -> std::same_as<bool>;                      // the next row, of exactly that size
  { rows.in_range(number, "key", number, number) } -> std::same_as<bool>;  // checks a number of the last row
  { rows.fail(number, "key", number) } -> std::same_as<bool>;              // reports a line
  { rows.line() } -> std::same_as<int>;                                    // of the last row

  // A shortcut for rows whose exact text is eight bytes and one of a known few. `peek` may always give 0.
  { rows.peek() } -> std::same_as<std::uint64_t>;
  rows.skip_peeked_row();

  rows.begin_list();  // the rows from here on are pieces, and an answer after them could pass for one more
};

}  // namespace gridrun
