#pragma once

#include "bench/shark/calls.hpp"
#include "core/games/shark/state.hpp"

namespace gridrun::shark {

bench::Snapshot snapshot_of_state(const auto& state, int shark_count) {
  bench::Snapshot snapshot = empty_snapshot(shark_count);
  for (int slot = 0; slot < state.active; ++slot) {
    const SharkState shark = state.sharks.get(slot);
    add_to_snapshot(snapshot, shark_of(shark.rank), point_of(shark.cell), shark.facing);
  }
  return snapshot;
}

}  // namespace gridrun::shark
