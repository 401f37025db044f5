#pragma once

#include <array>
#include <charconv>
#include <initializer_list>
#include <span>
#include <string>

namespace gridrun {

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
