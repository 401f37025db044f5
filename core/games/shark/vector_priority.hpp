#pragma once

// The priority step's look at the four neighbours, with vectors.

#include "core/games/shark/priority.hpp"
#include "core/sim/vector_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::shark {
inline namespace HWY_NAMESPACE {

struct VectorKernels {
  /// Four marks are eight half-words, a rank and a second by turns, which is the order of a view's bits. Raising every
  /// faded second to `second` makes both questions a test for equality.
  static View view(const FlatGrid& grid, Index cell, int rank, int second) {
    const hn::Full64<Mark> pair;
    const hn::Full128<Mark> marks;
    const hn::Full128<std::int16_t> halves;
    const auto around = hn::Combine(marks, hn::LoadU(pair, grid.right_and_down(cell)),  //
                                    hn::LoadU(pair, grid.up_and_left(cell)));
    const auto faded = hn::BitCast(halves, hn::Set(marks, mark_of(second, 0)));
    const auto wanted = hn::OddEven(faded, hn::Set(halves, static_cast<std::int16_t>(rank)));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(halves, hn::Max(hn::BitCast(halves, around), faded) == wanted, bits.data());
    return bits[0];
  }
};

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::shark
HWY_AFTER_NAMESPACE();
