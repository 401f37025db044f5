#pragma once

// A game's parser is written once, against a source of rows. PlainRows takes the forms that most files have, at full
// speed and without messages. Whatever it refuses is read again by TolerantRows, which takes every form and explains
// faults.

#include <array>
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

/// Four rows of four numbers from 1 to 4. A row has each number less one in two bits, the first lowest.
using DigitRows = std::array<unsigned, 4>;

/// Every member that returns `bool` returns false once the case is known to be invalid.
template <class Rows>
concept RowSource = requires(Rows rows, std::span<int> numbers, RowName name, int number, bool (*take)(int, int),
                             bool (*take_rows)(int, DigitRows)) {
  { rows.read(numbers, name) } -> std::same_as<bool>;                      // the next row, of exactly that size
  { rows.in_range(number, "key", number, number) } -> std::same_as<bool>;  // checks a number of the last row
  { rows.fail(number, "key", number) } -> std::same_as<bool>;              // reports a line
  { rows.line() } -> std::same_as<int>;                                    // of the last row

  // The next row, of `number` numbers: `take(place, number)` is given each that is not 0, and returns false to
  // refuse it.
  { rows.read_nonzero(number, name, take) } -> std::same_as<bool>;
  // A shortcut, for up to `number` groups of four rows: each is offered to `take(i, DigitRows)`, until it refuses one.
  // Returns how many were taken, which may always be 0.
  { rows.read_digit_rows(number, take_rows) } -> std::same_as<int>;
  rows.begin_list();  // the rows from here on are pieces, and an answer after them could pass for one more
};

}  // namespace gridrun
