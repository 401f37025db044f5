#include "core/text/lines.hpp"

#include <algorithm>
#include <cstdint>

#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// Removes a minus sign, and says whether there was one.
bool take_minus(std::string_view& word) {
  for (const std::string_view minus : {"-", "−"}) {
    if (word.starts_with(minus)) {
      word.remove_prefix(minus.size());
      return true;
    }
  }
  return false;
}

/// The size of the separator that `text` starts with, or 0.
std::size_t separator_size(std::string_view text) {
  const char first = text.front();
  if (static_cast<unsigned char>(first) < 0x80) {
    return first == ' ' || first == '\t' || first == ',' || first == ';' || first == '\v' || first == '\f' ? 1 : 0;
  }
  if (text.starts_with("\u00A0") || text.starts_with("\xA1\xA1")) return 2;  // the second is CP949's wide space
  // UTF-8 sorts as its characters do. The range is the typographer's spaces, then the zero-width ones.
  const std::string_view three = text.substr(0, 3);
  if (three >= "\u2000" && three <= "\u200F") return 3;
  constexpr std::array<std::string_view, 6> kOthers{"\u1680", "\u202F", "\u205F", "\u2060", "\u3000", "\uFEFF"};
  return std::ranges::find(kOthers, three) != kOthers.end() ? 3 : 0;
}

}  // namespace

std::optional<int> number_in(std::string_view word) {
  const bool negative = !word.empty() && !is_digit(word.front()) && take_minus(word);
  if (word.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char c : word) {
    if (!is_digit(c)) return std::nullopt;
    if (value < kHugeNumber) value = value * 10 + (c - '0');
  }
  value = std::min<std::int64_t>(value, kHugeNumber);
  return static_cast<int>(negative ? -value : value);
}

std::string plain_form(std::string_view word) {
  if (!number_in(word)) return to_utf8(word);
  const bool negative = take_minus(word);
  word.remove_prefix(std::min(word.find_first_not_of('0'), word.size() - 1));
  return (negative && word != "0" ? "-" : "") + std::string(word);
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string quoted(std::string_view word) { return '"' + excerpt(word, 30) + '"'; }

std::string_view Words::next() {
  while (!rest_.empty()) {
    const std::size_t separator = separator_size(rest_);
    if (separator == 0) break;
    rest_.remove_prefix(separator);
  }
  std::size_t size = 0;
  while (size < rest_.size() && (is_digit(rest_[size]) || separator_size(rest_.substr(size)) == 0)) ++size;
  const std::string_view word = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return word;
}

WordCount count_words(std::string_view text) {
  WordCount count;
  Words words(text);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    ++count.words;
    if (number_in(word)) {
      ++count.numbers;
    } else if (count.first_non_number.empty()) {
      count.first_non_number = word;
    }
  }
  return count;
}

std::string_view line_of(std::string_view text, int number) {
  for (LineCursor cursor(text); !cursor.at_end();) {
    if (const Line line = cursor.take(); line.number == number) return line.whole();
  }
  return "";
}

Line LineCursor::take() {
  const auto end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view whole(rest_.begin(), end);
  rest_.remove_prefix(whole.size());
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));

  const std::size_t comment = std::min({whole.find('#'), whole.find("//"), whole.size()});
  return {++lines_taken_, whole.substr(0, comment), whole.substr(comment)};
}

}  // namespace gridrun
