#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "core/format/rows.hpp"

namespace gridrun {

/// Reads the judge's exact form: numbers without leading zeros, single spaces, and LF after every row.
class ExactRows {
 public:
  explicit ExactRows(std::string_view text) : next_(text.data()), end_(text.data() + text.size()) {
    const std::size_t kept = std::min(text.size(), sizeof(std::uint64_t));
    std::copy_n(end_ - kept, kept, &tail_[sizeof(std::uint64_t) - kept]);
  }

  /// Inlined, so that a row of a known length needs no loop.
  [[gnu::always_inline]] bool read(std::span<int> numbers, RowName /*name*/) {
    const char* at = next_;
    std::size_t i = 0;
    while (i + 1 < numbers.size()) {
      const std::uint64_t word = word_at(at);
      // Four digits at once: most of a board is "0 0 0 0 ". Those above 7 take the ordinary way.
      if (i + 4 < numbers.size() && (word & ~0x0007'0007'0007'0007ULL) == 0x2030'2030'2030'2030ULL) {
        for (int shift = 0; shift < 64; shift += 16) numbers[i++] = static_cast<int>(word >> shift & 7);
        at += sizeof word;
      } else if (!take_number(word, ' ', numbers[i++], at)) {
        return false;
      }
    }
    if (!take_number(word_at(at), '\n', numbers[i], at)) return false;
    next_ = at;
    ++line_;
    return true;
  }

  [[nodiscard]] std::uint64_t peek() const { return word_at(next_); }

  void skip_peeked_row() {
    next_ += sizeof(std::uint64_t);
    ++line_;
  }

  static bool in_range(int value, const char* /*name*/, int low, int high) { return value >= low && value <= high; }
  static bool fail(int /*line*/, const char* /*key*/, const auto&... /*arguments*/) { return false; }
  void begin_list() { has_list_ = true; }

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] bool has_list() const { return has_list_; }
  [[nodiscard]] const char* position() const { return next_; }

 private:
  /// The next eight bytes, the first in the lowest place, and zeros past the end of the text.
  [[nodiscard]] std::uint64_t word_at(const char* at) const {
    std::uint64_t word = 0;
    if (end_ - at < 8) [[unlikely]] {
      at = &tail_[sizeof word - (end_ - at)];
    }
    std::memcpy(&word, at, sizeof word);
    return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
  }

  /// Up to four digits, with no branch on how many: that could not be predicted.
  static bool take_number(std::uint64_t word, char terminator, int& number, const char*& at) {
    // Only this length is needed to start on the next number, so the checks below do not hold that up.
    // Every digit has the bit 0x10, and neither terminator has.
    const unsigned bits = std::countr_zero((~word & 0x1010'1010) | 0x10'0000'0000) & ~7U;
    // Each digit becomes its value, with the last in the top byte. Any other byte has its top bit set, or gets it by
    // the addition.
    const auto values = static_cast<std::uint32_t>((word ^ 0x3030'3030) << (32 - bits));
    const bool all_digits = (((values + 0x7676'7676) | values) & 0x8080'8080) == 0;
    const bool leading_zero = ((word ^ '0') & 0xFF) + (bits == 8 ? 1 : 0) == 0;
    if (bits == 0 || !all_digits || static_cast<char>(word >> bits) != terminator || leading_zero) return false;

    // One product joins neighbouring digits, and another joins the two pairs.
    const std::uint32_t pairs = (values * (10 << 8 | 1) >> 8) & 0x00FF'00FF;
    number = static_cast<int>(pairs * (100 << 16 | 1) >> 16);
    at += bits / 8 + 1;
    return true;
  }

  const char* next_;
  const char* end_;
  std::array<char, 2 * sizeof(std::uint64_t)> tail_{};  // the last eight bytes of the text, and then zeros
  int line_ = 0;
  bool has_list_ = false;
};

static_assert(RowSource<ExactRows>);

}  // namespace gridrun
