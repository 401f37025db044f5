#pragma once

// The fast source of rows, for cases as people save them: numbers of up to four digits with no leading zeros, any
// spaces and tabs around them, and a row on each line, which ends in LF, in CRLF, or with the text.
//
// It first finds the digits and blanks among 64 bytes at once, as bit masks, and only then reads the numbers that are
// wanted. So the zeros that are most of a board cost nothing, and no branch depends on how long a number is.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#include "core/text/rows.hpp"

namespace gridrun {

/// A bit for each of 64 bytes.
struct ByteClasses {
  std::uint64_t digits = 0;
  std::uint64_t zeros = 0;
  std::uint64_t blanks = 0;
};

struct PortableClassifier {
  /// May leave out what follows the first byte that is of no class.
  static ByteClasses classify(const char* bytes) {
    ByteClasses classes;
    for (std::uint64_t bit = 1; bit != 0; bit <<= 1, ++bytes) {
      const bool digit = *bytes >= '0' && *bytes <= '9';
      const bool blank = *bytes == ' ' || *bytes == '\t';
      if (!digit && !blank) break;
      classes.digits |= digit ? bit : 0;
      classes.zeros |= *bytes == '0' ? bit : 0;
      classes.blanks |= blank ? bit : 0;
    }
    return classes;
  }
};

template <class Classifier>
class PlainRows {
 public:
  explicit PlainRows(std::string_view text) : next_(text.data()), end_(text.data() + text.size()) {}

  bool read(std::span<int> numbers, RowName /*name*/) {
    return scan_row(static_cast<int>(numbers.size()), [&](const Piece& piece) {
      const auto read_each = [&](auto number_at) {
        std::uint64_t starts = piece.starts;
        for (int& number : numbers.subspan(piece.before, piece.count)) {
          number = number_at(std::countr_zero(starts));
          starts &= starts - 1;
        }
      };
      // Only in a long row is it worth a branch to know that each number is one digit.
      if (numbers.size() > 5 && piece.starts == piece.digits) {
        read_each([&](int start) { return piece.bytes[start] - '0'; });
      } else {
        read_each([&](int start) { return piece.number_at(start); });
      }
      return true;
    });
  }

  bool read_nonzero(int count, RowName /*name*/, auto take) {
    return scan_row(count, [&](const Piece& piece) {
      for (std::uint64_t rest = piece.starts & ~piece.zeros; rest != 0; rest &= rest - 1) {
        const int place = piece.before + std::popcount(piece.starts & (rest - 1) & ~rest);
        if (!take(place, piece.number_at(std::countr_zero(rest)))) return false;
      }
      return true;
    });
  }

  int read_digit_rows(int groups, auto take) {
    // The next line sets the pattern. It must be `D D D D`, and then at most nine bytes of blanks and line end.
    const char* const bytes = readable(next_);
    const ByteClasses classes = Classifier::classify(bytes);
    const int row_size = std::countr_one(classes.digits | classes.blanks);
    const std::ptrdiff_t size = row_size + line_end_size(bytes + row_size);
    if (size > 16 || size == row_size || (classes.digits & bits_below(row_size)) != 0b1010101) return 0;
    const std::uint64_t pattern = (word_at(bytes) & 0xFF00'FF00'FF00'FF00) | 0x0031'0031'0031'0031;
    const std::uint64_t ending = word_at(bytes + size - 8);
    const std::uint64_t ending_bytes = size == 8 ? 0 : ~std::uint64_t{0} << (8 * (16 - size));

    const char* at = next_;
    int taken = 0;
    for (; taken < groups && end_ - at >= 4 * size; ++taken, at += 4 * size) {
      // Less the pattern, a right row has 0 to 3 for each digit, and nothing else. A byte that borrows shows itself.
      std::uint64_t all_bits = 0;
      std::uint64_t other_endings = 0;
      DigitRows rows{};
#pragma GCC unroll 4
      for (int row = 0; row < 4; ++row) {
        const std::uint64_t digits = word_at(at + row * size) - pattern;
        all_bits |= digits;
        rows[row] = static_cast<unsigned>(digits * (1ULL << 56 | 1ULL << 42 | 1ULL << 28 | 1ULL << 14) >> 56);
      }
      if (size > 8) {
#pragma GCC unroll 4
        for (int row = 1; row <= 4; ++row) other_endings |= word_at(at + row * size - 8) ^ ending;
      }
      if (((all_bits & ~0x0003'0003'0003'0003ULL) | (other_endings & ending_bytes)) != 0 || !take(taken, rows)) break;
    }
    next_ = at;
    line_ += 4 * taken;
    return taken;
  }

  static bool in_range(int value, const char* /*name*/, int low, int high) { return value >= low && value <= high; }
  static bool fail(int /*line*/, const char* /*key*/, const auto&... /*arguments*/) { return false; }
  void begin_list() { has_list_ = true; }

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] bool has_list() const { return has_list_; }
  [[nodiscard]] const char* position() const { return next_; }

  /// How many numbers the next line has, if it is a short and plain one; otherwise 0.
  [[nodiscard]] int count_next_row() {
    const char* const bytes = readable(next_);
    const ByteClasses classes = Classifier::classify(bytes);
    const int size = std::countr_one(classes.digits | classes.blanks);
    if (size == 64 || (bytes[size] != '\n' && bytes[size] != '\r')) return 0;
    return std::popcount(starts_of(classes.digits & bits_below(size)));
  }

 private:
  /// A piece needs 64 bytes, and a number at its end a few more.
  static constexpr std::ptrdiff_t kReach = 72;

  /// Up to 64 bytes of a row, which end between two numbers.
  struct Piece {
    Piece(const char* start, ByteClasses classes, int size, int numbers_before)
        : bytes(start),
          digits(classes.digits & bits_below(size)),
          zeros(classes.zeros),
          starts(starts_of(digits)),
          before(numbers_before),
          count(std::popcount(starts)) {}

    const char* bytes;
    std::uint64_t digits;
    std::uint64_t zeros;
    std::uint64_t starts;  // of its numbers
    int before;            // the row's numbers before it
    int count;

    /// No number has a leading zero, or five digits.
    [[nodiscard]] bool is_plain() const {
      const std::uint64_t pairs = digits & digits >> 1;
      return (pairs & ((starts & zeros) | (pairs >> 2 & digits >> 4))) == 0;
    }

    [[nodiscard]] int number_at(int start) const {
      // The shift drops what follows the number, and leaves its last digit in the top byte. One product then joins
      // neighbouring digits, and another joins the two pairs.
      const int size = std::countr_one(digits >> start);
      const auto values = static_cast<std::uint32_t>(word_at(bytes + start) << (32 - 8 * size)) & 0x0F0F'0F0F;
      const std::uint32_t pairs = (values * (10 << 8 | 1) >> 8) & 0x00FF'00FF;
      return static_cast<int>(pairs * (100 << 16 | 1) >> 16);
    }
  };

  /// The first byte is in the lowest place.
  static std::uint64_t word_at(const char* at) {
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
  }

  static std::uint64_t bits_below(int place) { return (std::uint64_t{1} << place) - 1; }
  static std::uint64_t starts_of(std::uint64_t digits) { return digits & ~(digits << 1); }

  /// The bytes from `at` on, of which kReach may be read. Near the end of the text they are a copy, followed by NULs.
  const char* readable(const char* at) {
    if (end_ - at >= kReach) [[likely]] {
      return at;
    }
    if (tail_start_ == nullptr) copy_tail(at);
    return &tail_[at - tail_start_];
  }

  [[gnu::noinline]] void copy_tail(const char* from) {
    tail_start_ = from;
    std::fill_n(std::copy(from, end_, tail_.begin()), kReach, '\0');
  }

  static int line_end_size(const char* at) { return at[0] == '\n' ? 1 : at[0] == '\r' && at[1] == '\n' ? 2 : 0; }

  /// Gives `visit` each piece of the next row, which must have `count` numbers.
  bool scan_row(int count, auto visit) {
    for (int seen = 0;;) {
      const char* const bytes = readable(next_);
      const ByteClasses classes = Classifier::classify(bytes);
      const int size = std::countr_one(classes.digits | classes.blanks);
      if (size < 64) [[likely]] {
        const Piece piece(bytes, classes, size, seen);
        const int line_end = line_end_size(bytes + size);
        next_ += size + line_end;
        ++line_;
        return piece.count == count - seen && piece.is_plain() && (line_end != 0 || next_ == end_) && visit(piece);
      }
      const int last_blank = static_cast<int>(std::bit_width(classes.blanks)) - 1;
      if (last_blank <= 0) return false;
      const Piece piece(bytes, classes, last_blank, seen);
      seen += piece.count;
      next_ += last_blank;
      if (seen > count || !piece.is_plain() || !visit(piece)) return false;
    }
  }

  const char* next_;
  const char* end_;
  const char* tail_start_ = nullptr;
  std::array<char, 2 * kReach> tail_;  // set when it is first needed
  int line_ = 0;
  bool has_list_ = false;
};

static_assert(RowSource<PlainRows<PortableClassifier>>);

}  // namespace gridrun
