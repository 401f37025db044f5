#pragma once

#include <optional>
#include <vector>

#include "core/text/diagnostic.hpp"
#include "core/text/lines.hpp"
#include "core/text/rows.hpp"

namespace gridrun {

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
