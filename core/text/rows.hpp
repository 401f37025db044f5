#pragma once

// A game's parser is written once, against a source of rows. PlainRows takes the forms that most files have, at full
// speed and without messages. Whatever it refuses is read again by TolerantRows, which takes every form and explains
// faults.

#include <array>
#include <concepts>
#include <span>
#include <vector>

#include "core/text/lines.hpp"
#include "core/text/message.hpp"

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

/// How the empty lines fell among a case's rows. It decides whether a line after the case is a piece or an answer.
struct Spacing {
  bool has_list = false;
  bool gaps_in_list = false;
  bool only_last_apart = false;
};

/// Reads rows in any of the forms of docs/formats.md, and says what is wrong with a bad one.
class TolerantRows {
 public:
  /// With `single_line`, every row is taken from the next line.
  TolerantRows(LineCursor cursor, bool single_line);

  bool read(std::span<int> numbers, RowName name);

  bool read_nonzero(int count, RowName name, auto take) {
    std::vector<int> numbers(count);
    if (!read(numbers, name)) return false;
    for (int place = 0; place < count; ++place) {
      if (numbers[place] != 0 && !take(place, numbers[place])) return false;
    }
    return true;
  }

  static int read_digit_rows(int /*groups*/, auto /*take*/) { return 0; }
  bool in_range(int value, const char* name, int low, int high);

  bool fail(int line, const char* key, const auto&... arguments) {
    diagnostic_ = {line, message(key, arguments...)};
    return false;
  }

  void begin_list() { spacing_.has_list = true; }

  /// To be called after the last row: refuses a single line that has numbers left over.
  bool finish();

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] int rows_read() const { return rows_read_; }
  [[nodiscard]] const LineCursor& cursor() const { return cursor_; }
  [[nodiscard]] const Spacing& spacing() const { return spacing_; }
  [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  bool next_line();
  void note_gap(bool gap);

  LineCursor cursor_;
  bool single_line_;
  Words words_;
  int line_ = 0;
  int rows_read_ = 0;
  int list_rows_ = 0;
  bool gap_before_last_row_ = false;
  Spacing spacing_;
  Diagnostic diagnostic_;
};

static_assert(RowSource<TolerantRows>);

}  // namespace gridrun
