// The engine with a vector look at the four neighbours. Compiled once for each instruction set.

#include "core/sim/shark/engine.hpp"
#include "core/sim/shark/turn.hpp"
#include "core/sim/vector_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::shark {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

struct VectorKernels {
  /// Four marks are eight half-words, a rank and a second by turns, which is the order of a view's bits. Raising every
  /// faded second to `second` makes both questions a test for equality.
  static View view(const decltype(State::grid)& grid, Index cell, int rank, int second) {
    const hn::Full64<Mark> pair;
    const hn::Full128<Mark> marks;
    const hn::Full128<std::int16_t> halves;
    const auto around = hn::Combine(marks, hn::LoadU(pair, &grid[cell + kStride]),  //
                                    hn::LoadU(pair, &grid[cell - kStride - 1]));
    const auto faded = hn::BitCast(halves, hn::Set(marks, mark_of(second, 0)));
    const auto wanted = hn::OddEven(faded, hn::Set(halves, static_cast<std::int16_t>(rank)));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(halves, hn::Max(hn::BitCast(halves, around), faded) == wanted, bits.data());
    return bits[0];
  }
};

// Flattening compiles the whole turn for this instruction set.
[[gnu::flatten]] void move_with_vectors(State& state) { move_sharks<VectorKernels>(state); }

[[gnu::flatten]] void play_with_vectors(State& state, int last_second) {
  play_through<VectorKernels>(state, last_second);
}

}  // namespace
}  // namespace gridrun::shark
HWY_AFTER_NAMESPACE();

template <>
gridrun::shark::Engine gridrun::vector_kernels<gridrun::shark::Engine, gridrun::HWY_NAMESPACE::kIsa>() {
  return {HWY_NAMESPACE::kIsa, shark::move_with_vectors, shark::play_with_vectors};
}
