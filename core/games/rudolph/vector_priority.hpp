#pragma once

// The priority step's search, with vectors.

#include "core/games/rudolph/priority.hpp"
#include "core/sim/vector_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

struct VectorKernels {
  /// Makes the same keys as PortableKernels::target. Even a far-away slot's distance fits 15 bits.
  static int target(const State& state) {
    // The search is a matter of latency, and a 512-bit vector takes longer to reduce than two of 256.
    const hn::CappedTag<std::int16_t, 16> halves;
    const hn::RepartitionToWide<decltype(halves)> keys;
    const hn::RebindToUnsigned<decltype(keys)> words;
    const auto rudolph = hn::Set(halves, static_cast<std::int16_t>(state.rudolph));
    const auto column_mask = hn::Set(halves, kStride - 1);

    auto least = hn::Set(keys, INT_MAX);
    for (int slot = 0; slot < kSlots; slot += static_cast<int>(hn::Lanes(halves))) {
      // Two vectors of slots make one of cells. Their order does not matter, since a key holds its cell.
      const auto first = hn::Load(words, state.santas.cell(slot).word());
      const auto second = hn::Load(words, state.santas.cell(slot + static_cast<int>(hn::Lanes(words))).word());
      const auto cells = hn::BitCast(halves, first | hn::ShiftLeft<16>(second));
      const auto rows = hn::ShiftRight<kColumnBits>(cells) - hn::ShiftRight<kColumnBits>(rudolph);
      const auto columns = (cells & column_mask) - (rudolph & column_mask);
      const auto distances = rows * rows + columns * columns;
      least = hn::Min(
          least, hn::Min(hn::ZipLower(keys, hn::Not(cells), distances), hn::ZipUpper(keys, hn::Not(cells), distances)));
    }
    return cell_of_key(hn::GetLane(hn::MinOfLanes(keys, least)));
  }
};

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
