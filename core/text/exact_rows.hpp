#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "core/text/rows.hpp"

namespace gridrun {

/// Reads the judge's exact form: numbers without leading zeros, single spaces, and LF after every row.
class ExactRows {
 public:
  explicit ExactRows(std::string_view text) : next_(text.data()), end_(text.data() + text.size()) {}

  bool read(std::span<int> numbers, RowName /*name*/) {
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (!read_number(numbers[i], i + 1 == numbers.size() ? '\n' : ' ')) return false;
    }
    ++line_;
    return true;
  }

  /// "1 2 3 4\n" is one machine word. Digits above 7 are left to the tolerant reader.
  bool read_four_digits(std::span<int, 4> numbers, RowName name) {
    if (std::endian::native != std::endian::little || end_ - next_ < 8) return read(numbers, name);
    std::uint64_t word = 0;
    std::memcpy(&word, next_, sizeof word);
    if ((word & ~0x0007'0007'0007'0007ULL) != 0x0A30'2030'2030'2030ULL) return false;
    for (int i = 0; i < 4; ++i) numbers[i] = static_cast<int>(word >> (16 * i) & 7);
    next_ += sizeof word;
    ++line_;
    return true;
  }

  static bool in_range(int value, const char* /*name*/, int low, int high) { return value >= low && value <= high; }
  static bool fail(int /*line*/, const char* /*format*/, const auto&... /*arguments*/) { return false; }
  void begin_list() { has_list_ = true; }

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] bool has_list() const { return has_list_; }
  [[nodiscard]] const char* position() const { return next_; }

 private:
  bool read_number(int& number, char terminator) {
    constexpr int kMaxDigits = 4;
    const char* const start = next_;
    const char* at = start;
    int value = 0;
    while (at != end_ && static_cast<unsigned>(*at - '0') <= 9 && at - start < kMaxDigits)
      value = value * 10 + *at++ - '0';
    if (at == start || at == end_ || *at != terminator || (*start == '0' && at - start > 1)) return false;
    number = value;
    next_ = at + 1;
    return true;
  }

  const char* next_;
  const char* end_;
  int line_ = 0;
  bool has_list_ = false;
};

static_assert(RowSource<ExactRows>);

}  // namespace gridrun
