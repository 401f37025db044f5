#pragma once

// The priority step, for a cell in each lane.

#include <algorithm>

#include "bench/shark/lane_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::shark {
inline namespace HWY_NAMESPACE {

/// The first direction of `order` that is among `wanted`; 0 if none is wanted.
inline Vector first_wanted(Vector order, Vector wanted) {
  // For half of an order, the bits of its first and of its second direction.
  alignas(16) static constexpr std::array<std::uint8_t, 16> kFirst{1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8};
  alignas(16) static constexpr std::array<std::uint8_t, 16> kSecond{1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 8, 8, 8, 8};
  const Vector firsts = hn::LoadDup128(kLanes, kFirst.data());
  const Vector low = order & all(0x0F);
  // If none of the first three is wanted, `wanted` is the fourth.
  Vector choice = wanted;
  for (const Vector direction :
       {hn::TableLookupBytes(firsts, hn::ShiftRight<4>(order)),
        hn::TableLookupBytes(hn::LoadDup128(kLanes, kSecond.data()), low), hn::TableLookupBytes(firsts, low)})
    choice = hn::IfThenElse(hn::TestBit(wanted, direction), direction, choice);
  return choice;
}

inline void choose_directions(LaneState& state) {
  const ColourColumns& here = state.colours[state.colour];
  const ColourColumns& there = state.colours[1 - state.colour];
  const std::array<Index, 4> offsets = state.offsets(state.colour);
  const Vector faded = all(std::max(state.second + 1 - state.scent_life, 0));  // the newest stamp that has
  std::size_t unconfined = 0;
  for (Index half = 0, cells = state.cells; half < cells; half += kLaneCount) {
    const Vector rank = load(here.ranks, half);
    Vector free = all(0);
    Vector own = all(0);
    for (int direction = 0; direction < 4; ++direction) {
      const Vector bit = all(1 << direction);
      const Index neighbour = half + offsets[direction];
      free |= hn::IfThenElseZero(hn::Max(load(there.stamps, neighbour), faded) == faded, bit);
      own |= hn::IfThenElseZero(load(there.owners, neighbour) == rank, bit);
    }
    const auto confined = free == all(0);
    const auto present = rank != all(0);
    unconfined += hn::CountTrue(kLanes, hn::AndNot(confined, present));
    const Vector choice = first_wanted(load(here.order, half), hn::IfThenElse(confined, own, free));
    store(hn::IfThenElseZero(present, choice), state.choices, half);
  }
  state.unconfined = static_cast<int>(unconfined);
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::shark
HWY_AFTER_NAMESPACE();
