#pragma once

// Text as lines, and a line as words and numbers.

#include <charconv>
#include <climits>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridrun {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// What a number too large for an `int` is read as, with its sign. It is past every limit.
inline constexpr int kHugeNumber = INT_MAX;

/// The value of a word of ASCII digits after an optional minus.
std::optional<int> number_in(std::string_view word);

/// A number as the judge writes it, however long: no leading zeros, and an ASCII minus. Any other word is only
/// ever shown, and becomes text here.
std::string plain_form(std::string_view word);

/// Some of a file's bytes as a message shows them: as text, short, and in quotes.
std::string quoted(std::string_view word);

inline constexpr std::string_view kSpace = " \t\r\n\v\f";

/// Without ASCII white space at either end.
std::string_view trimmed(std::string_view text);

/// The words of a line. Any run of spaces of any kind, tabs, commas or semicolons separates them.
class Words {
 public:
  Words() = default;
  explicit Words(std::string_view text) : rest_(text) {}

  /// Empty after the last word.
  std::string_view next();

  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

struct Line {
  int number = 0;
  std::string_view text;     // before any comment
  std::string_view comment;  // with its `#` or `//`

  [[nodiscard]] std::string_view whole() const { return {text.data(), text.size() + comment.size()}; }
  [[nodiscard]] bool has_words() const { return !Words(text).next().empty(); }
  [[nodiscard]] bool starts_with_number() const { return number_in(Words(text).next()).has_value(); }
};

struct WordCount {
  int words = 0;
  int numbers = 0;
  std::string_view first_non_number;
};

WordCount count_words(std::string_view text);

/// The line of this number, from 1; empty if there is none.
std::string_view line_of(std::string_view text, int number);

/// A place in a text, at the start of a line. Copy it to look ahead.
class LineCursor {
 public:
  explicit LineCursor(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] int lines_taken() const { return lines_taken_; }

  Line take();

  /// Moves past whole lines that were read straight from `rest()`.
  void skip(std::size_t bytes, int lines) {
    rest_.remove_prefix(bytes);
    lines_taken_ += lines;
  }

 private:
  std::string_view rest_;
  int lines_taken_ = 0;
};

/// Appends the numbers with a space between each two.
inline void append_numbers(std::string& text, std::span<const int> numbers) {
  constexpr std::size_t kWidest = 12;  // "-2147483648 "
  const std::size_t start = text.size();
  text.resize(start + numbers.size() * kWidest);
  char* out = text.data() + start;
  for (const int number : numbers) {
    out = std::to_chars(out, out + kWidest, number).ptr;
    *out++ = ' ';
  }
  text.resize(out - text.data() - (numbers.empty() ? 0 : 1));
}

inline void append_row(std::string& text, std::span<const int> numbers) {
  append_numbers(text, numbers);
  text += '\n';
}

inline void append_row(std::string& text, std::initializer_list<int> numbers) {
  append_row(text, std::span(numbers.begin(), numbers.size()));
}

}  // namespace gridrun
