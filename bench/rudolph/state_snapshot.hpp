#pragma once

#include "bench/rudolph/calls.hpp"
#include "core/games/rudolph/state.hpp"

namespace gridrun::rudolph {

bench::Snapshot snapshot_of_state(const auto& state) {
  const Point rudolph = point_of(state.rudolph);
  bench::Snapshot snapshot{rudolph.row, rudolph.column};
  for (int santa = 0; santa < state.santa_count; ++santa) {
    const int cell = state.santas.cell(santa);
    add_to_snapshot(snapshot, cell == kFarAway ? Point{} : point_of(cell), state.turn > 0 ? state.score(santa) : 0);
  }
  return snapshot;
}

}  // namespace gridrun::rudolph
