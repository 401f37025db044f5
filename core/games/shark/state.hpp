#pragma once

#include <array>
#include <cstdint>

#include "core/games/shark/grid.hpp"
#include "core/sim/wide_slot.hpp"

namespace gridrun::shark {

/// One shark's fields, whatever the layout.
struct SharkState {
  WideSlot cell;
  WideSlot facing;
  std::int16_t rank;
  Priorities priorities;
};

/// The struct-of-arrays layout. bench/ has others with the same members.
class SharkColumns {
 public:
  WideSlot& cell(Index slot) { return cells_[slot]; }
  WideSlot& facing(Index slot) { return facings_[slot]; }
  [[nodiscard]] int rank(Index slot) const { return ranks_[slot]; }
  [[nodiscard]] int order(Index slot) const { return priorities_[slot][facings_[slot]]; }

  [[nodiscard]] SharkState get(Index slot) const {
    return {cells_[slot], facings_[slot], ranks_[slot], priorities_[slot]};
  }

  void set(Index slot, const SharkState& shark) {
    cells_[slot] = shark.cell;
    ranks_[slot] = shark.rank;
    facings_[slot] = shark.facing;
    priorities_[slot] = shark.priorities;
  }

  void copy(Index from, Index to) {
    cells_[to] = cells_[from];
    ranks_[to] = ranks_[from];
    facings_[to] = facings_[from];
    priorities_[to] = priorities_[from];
  }

 private:
  // Left unset, since most games use few of the slots.
  std::array<WideSlot, kMaxSharks> cells_;
  std::array<std::int16_t, kMaxSharks> ranks_;
  std::array<WideSlot, kMaxSharks> facings_;
  std::array<Priorities, kMaxSharks> priorities_;
};

template <class Sharks, Grid Board>
struct BasicState {
  /// An empty board.
  BasicState(int side, int life) : grid(side), size(side), scent_life(life) {}

  explicit BasicState(const Setup& setup) : BasicState(setup.size, setup.scent_life) {
    active = remaining = setup.shark_count;
    for (int index = 0; index < setup.shark_count; ++index) {
      const Shark& shark = setup.sharks[index];
      const int cell = cell_of(shark.at());
      sharks.set(index, {cell, shark.facing, static_cast<std::int16_t>(rank_of(index)), shark.priorities});
      grid.set(cell, mark_of(scent_life, rank_of(index)));
    }
  }

  /// The first `active` slots are in use, in no particular order.
  Sharks sharks;
  Board grid;
  int size;
  int scent_life;
  int second = 0;  // the last one completed
  int active = 0;
  int remaining = 0;  // those active, and those that a CycleSkipper has suspended
};

using State = BasicState<SharkColumns, FlatGrid>;

}  // namespace gridrun::shark
