#pragma once

// The collision step, for a game in each lane.
//
// One who is thrown or pushed off the board stays where he lands until the turn ends. He may be pushed on from there,
// but only farther out, since whoever lands on him has crossed the same edge.

#include "core/games/rudolph/lane_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

/// In the lanes of `pushed`, this moves whoever stands on `landing`, and the line behind him, on by a `step`. It takes
/// two passes over the Santas for each eight of the line.
inline void push_line(LaneBlock& block, Mask pushed, Vector landing, Vector step) {
  const hn::RebindToUnsigned<decltype(kLanes)> words;
  const hn::Repartition<std::uint8_t, decltype(kLanes)> bytes;
  // A cell's distance from `landing` is divided by `step`, modulo 2^16. That is one to one, so the quotient is small
  // only on the line. A step of 256r + c has the inverse c - 256r, since c is 1 or -1; and where c is 0, the bytes are
  // swapped instead.
  const Vector across = hn::ShiftRight<8>(hn::ShiftLeft<8>(step));
  const Mask vertical = across == all(0);
  const Vector inverse = hn::IfThenElse(vertical, hn::ShiftRight<8>(step), across + across - step);
  const Vector in_place = hn::BitCast(kLanes, hn::Iota(bytes, 0) & hn::Set(bytes, 15));
  const Vector order = in_place ^ hn::IfThenElseZero(vertical, all(0x0101));
  alignas(16) static constexpr std::uint8_t kBits[16]{1, 2, 4, 8, 16, 32, 64, 128};
  const Vector bit_of = hn::BitCast(kLanes, hn::LoadDup128(bytes, kBits));

  std::array<LaneRow, searched_slots(kMaxSantas)>
      places;  // in the low byte, the bit for his place on the line, if he is on it
  Vector taken = all(0);
  for_each_slot(block, [&](int slot) HWY_ATTR {
    const Vector steps = hn::TableLookupBytes((load(block.cells[slot]) - landing) * inverse, order);
    const Vector place =
        hn::TableLookupBytes(bit_of, hn::BitCast(kLanes, hn::Min(hn::BitCast(words, steps), hn::Set(words, 8))));
    store(place, places[slot]);
    taken |= place;
  });
  const Vector line = hn::IfThenElseZero(pushed, hn::AndNot(taken + all(1), taken) & all(0xFF));  // up to the first gap
  if (const Mask goes_on = line == all(0xFF); any(goes_on)) [[unlikely]]
    push_line(block, goes_on, landing + hn::ShiftLeft<3>(step), step);
  for_each_slot(block, [&](int slot) HWY_ATTR {
    store(load(block.cells[slot]) + hn::IfThenZeroElse((load(places[slot]) & line) == all(0), step), block.cells[slot]);
  });
}

/// Throws the Santa at `from`, if there is one, from Rudolph's cell by Rudolph's power times `step`.
inline void hit_lanes(LaneBlock& block, Mask hit, Vector from, Vector step) {
  const Vector power = load(block.rudolph_power);
  const Vector landing = load(block.rudolph) + step * power;
  const Mask pushed = hn::And(hn::AndNot(landing == from, hit), are_taken<1>(block, {landing})[0]);
  if (any(pushed)) push_line(block, pushed, landing, step);
  const Vector wakes = all(block.turn + 2);
  const Vector victim = hn::IfThenElse(hit, from, all(-1 - kOutCell));  // no one ever stands there
  for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
    const Vector cell = load(block.cells[slot]);
    const Mask is_victim = cell == victim;
    store(cell + hn::IfThenElseZero(is_victim, landing - from), block.cells[slot]);
    store(hn::Max(hn::IfThenElseZero(is_victim, wakes), load(block.wakes[slot])), block.wakes[slot]);
    store(load(block.gains[slot]) + hn::IfThenElseZero(is_victim, power), block.gains[slot]);
  }
}

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
