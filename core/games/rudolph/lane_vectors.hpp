#pragma once

// What the lane kernels share.

#include "core/games/rudolph/lane_state.hpp"
#include "core/sim/vector_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

inline constexpr hn::CappedTag<std::int16_t, kMostLanes> kLanes;
using Vector = hn::Vec<decltype(kLanes)>;
using Mask = hn::Mask<decltype(kLanes)>;

inline Vector load(const LaneRow& row) { return hn::Load(kLanes, row.data()); }
inline void store(Vector vector, LaneRow& row) { hn::Store(vector, kLanes, row.data()); }
inline Vector all(int value) { return hn::Set(kLanes, static_cast<std::int16_t>(value)); }
inline bool any(Mask mask) { return !hn::AllFalse(kLanes, mask); }

inline Vector row_of(Vector cell) { return hn::ShiftRight<8>(cell); }
inline Vector column_of(Vector cell) { return cell & all(0xFF); }
inline Vector sign_of(Vector gap) { return hn::Min(hn::Max(gap, all(-1)), all(1)); }

/// Neither byte of the cell is above that of `last_cell`.
inline Mask is_on_board(Vector cell, Vector last_cell) {
  const hn::Repartition<std::uint8_t, decltype(kLanes)> bytes;
  const auto excess = hn::SaturatedSub(hn::BitCast(bytes, cell), hn::BitCast(bytes, last_cell));
  return hn::BitCast(kLanes, excess) == all(0);
}

/// For a body that leaves alone whoever is at kOutCell. With no remainder, the loop has one branch to predict.
inline void for_each_slot(const LaneBlock& block, auto body) {
  for (int first = 0, slots = block.slots; first < slots; first += kSlotsAtOnce) {
#pragma GCC unroll 4
    for (int slot = 0; slot < kSlotsAtOnce; ++slot) body(first + slot);
  }
}

/// Whether some Santa of the lane stands on each of the cells.
template <std::size_t Count>
std::array<Mask, Count> are_taken(const LaneBlock& block, const std::array<Vector, Count>& cells) {
  // The least difference is kept, and not a mask: with AVX-512 a comparison can use only one of the two ports.
  const hn::RebindToUnsigned<decltype(kLanes)> words;
  // Without the braces, std::array's own constructor would run, and it is not compiled for NEON.
  std::array<hn::Vec<decltype(words)>, Count> least{};
  least.fill(hn::Set(words, 1));
  for (const LaneRow* row = block.cells.data(); row < block.cells.data() + block.slots; row += kSlotsAtOnce) {
    for (std::size_t i = 0; i < Count; ++i) {
      const auto difference = [&](int slot) HWY_ATTR { return hn::BitCast(words, load(row[slot]) ^ cells[i]); };
      least[i] =
          hn::Min(least[i], hn::Min(hn::Min(difference(0), difference(1)), hn::Min(difference(2), difference(3))));
    }
  }
  std::array<Mask, Count> taken{};
  for (std::size_t i = 0; i < Count; ++i) taken[i] = hn::BitCast(kLanes, least[i]) == all(0);
  return taken;
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
