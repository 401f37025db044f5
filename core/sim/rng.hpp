#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

#include "gridrun/random.hpp"

namespace gridrun {

/// Seeded randomness that is the same on every machine, which the standard distributions are not. It is SplitMix64.
/// Draw once in an expression: compilers evaluate operands and arguments in different orders.
class Rng {
 public:
  /// Each `stream` of a seed is a sequence of its own, so that case N needs no knowledge of the cases before it.
  explicit Rng(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
    state_ = next() ^ stream;
    state_ = next();
  }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15;
    bits = (bits ^ bits >> 30) * 0xBF58'476D'1CE4'E5B9;
    bits = (bits ^ bits >> 27) * 0x94D0'49BB'1331'11EB;
    return bits ^ bits >> 31;
  }

  /// Both ends are included.
  int between(int low, int high) { return low + static_cast<int>((next() >> 32) * (high - low + 1) >> 32); }

  /// Each order of magnitude is about as likely as any other.
  int mostly_small(int low, int high) {
    const int bits = between(1, std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(high - low)))));
    return between(low, std::min(high, low + (1 << bits) - 1));
  }

  bool one_in(int chances) { return between(1, chances) == 1; }

  /// Swaps a random one of the items from `index` on into that place: one step of a shuffle.
  template <class Items>
  auto& draw(Items& items, int index) {
    std::swap(items[index], items[between(index, static_cast<int>(std::size(items)) - 1)]);
    return items[index];
  }

 private:
  std::uint64_t state_;
};

/// From `low` to `high` as the scale grows: slowly at first, since small cases are the ones that people can follow.
constexpr int scaled(int scale, int low, int high) {
  return low + (high - low) * scale * scale / (kLargestScale * kLargestScale);
}

}  // namespace gridrun
