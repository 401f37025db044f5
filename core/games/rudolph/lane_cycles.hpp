#pragma once

// Notices the lanes that have started to repeat themselves.

#include <bit>
#include <cstdint>

#include "core/games/rudolph/lane_checkpoint.hpp"
#include "core/games/rudolph/lane_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridrun::rudolph {
inline namespace HWY_NAMESPACE {

inline void take_checkpoint(const LaneBlock& block, LaneCheckpoint& checkpoint) {
  checkpoint.turn = block.turn;
  store(load(block.rudolph), checkpoint.rudolph);
  store(load(block.rudolph), checkpoint.first_reached);
  store(load(block.rudolph), checkpoint.last_reached);
  for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
    store(load(block.cells[slot]), checkpoint.cells[slot]);
    store(load(block.wakes[slot]), checkpoint.wakes[slot]);
    store(load(block.gains[slot]), checkpoint.gains[slot]);
  }
}

/// Adds the turn that has ended to the checkpoint's reach. Returns a bit for each lane whose game goes on, and in which
/// everyone stands as he did at the checkpoint, as seen from Rudolph.
inline std::uint32_t lanes_placed_alike(const LaneBlock& block, LaneCheckpoint& checkpoint) {
  const hn::Repartition<std::uint8_t, decltype(kLanes)> bytes;
  const Vector shift = load(block.rudolph) - load(checkpoint.rudolph);
  auto first = hn::BitCast(bytes, load(checkpoint.first_reached));
  auto last = hn::BitCast(bytes, load(checkpoint.last_reached));
  Vector differences = all(0);
  Mask is_over = hn::FirstN(kLanes, kMostLanes);
  for (int slot = 0, slots = block.slots; slot < slots; ++slot) {
    const Vector cell = load(block.cells[slot]);
    const Vector before = load(checkpoint.cells[slot]);
    const Mask was_out = before == all(kOutCell);
    differences |= hn::IfThenZeroElse(was_out, (before + shift) ^ cell);
    first = hn::Min(first, hn::BitCast(bytes, cell));
    last = hn::Max(last, hn::BitCast(bytes, hn::IfThenZeroElse(was_out, cell)));
    is_over = hn::And(is_over, was_out);
  }
  store(hn::BitCast(kLanes, first), checkpoint.first_reached);
  store(hn::BitCast(kLanes, last), checkpoint.last_reached);
  std::uint64_t lanes = 0;  // Highway may write eight bytes
  hn::StoreMaskBits(kLanes, hn::AndNot(is_over, differences == all(0)), reinterpret_cast<std::uint8_t*>(&lanes));
  return static_cast<std::uint32_t>(lanes);
}

class LaneSkipper {
 public:
  void before_turn(const LaneBlock& block) {
    // Few cycles are longer, and an older checkpoint would be later to notice the rest.
    constexpr int kTurnsPerCheckpoint = 6;
    if (block.turn % kTurnsPerCheckpoint != 0) return;
    take_checkpoint(block, checkpoint_);
    done_ = 0;
  }

  void after_turn(LaneBlock& block) {
    for (std::uint32_t rest = lanes_placed_alike(block, checkpoint_) & ~done_; rest != 0; rest &= rest - 1) {
      const int lane = std::countr_zero(rest);
      if (skip_cycles(block, checkpoint_, lane)) done_ |= 1U << lane;
    }
  }

 private:
  LaneCheckpoint checkpoint_;
  std::uint32_t done_ = 0;  // the lanes that wait for the next checkpoint
};

}  // namespace HWY_NAMESPACE
}  // namespace gridrun::rudolph
HWY_AFTER_NAMESPACE();
