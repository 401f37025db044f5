#pragma once

// What the lane kernels share.

#include "bench/shark/lane_state.hpp"
#include "core/sim/vector_target.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::shark {
inline namespace HWY_NAMESPACE {

inline constexpr hn::CappedTag<std::uint8_t, 64> kLanes;
inline constexpr auto kLaneCount = static_cast<Index>(hn::MaxLanes(kLanes));
using Vector = hn::Vec<decltype(kLanes)>;

inline Vector load(const CellBytes& bytes, Index half) { return hn::LoadU(kLanes, &bytes[half]); }
inline void store(Vector vector, CellBytes& bytes, Index half) { hn::Store(vector, kLanes, &bytes[half]); }
inline Vector all(int value) { return hn::Set(kLanes, static_cast<std::uint8_t>(value)); }

/// For each direction, what to add to the index of a cell that is entered for that of the cell that a shark would come
/// from, going that way.
inline std::array<Index, 4> origins_of(const LaneState& state) {
  const std::array<Index, 4> offsets = state.offsets(1 - state.colour);
  return {offsets[1], offsets[0], offsets[3], offsets[2]};
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::shark
HWY_AFTER_NAMESPACE();
