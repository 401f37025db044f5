#pragma once

#include <gtest/gtest.h>

#include "core/games/shark/reference.hpp"
#include "core/games/shark/state.hpp"

namespace gridrun::shark {

inline testing::AssertionResult same(const State& state, const Reference& reference, int size) {
  const Position& game = reference.position();
  if (state.remaining != std::ssize(game.remaining)) return testing::AssertionFailure() << "the number of sharks";
  for (int slot = 0; slot < state.active; ++slot) {
    const SharkState shark = state.sharks.get(slot);
    const SharkPosition& expected = game.sharks[shark_of(shark.rank)];
    if (expected.out || point_of(shark.cell) != expected.at || shark.facing != expected.facing) {
      return testing::AssertionFailure() << "shark " << shark_of(shark.rank) + 1;
    }
  }
  for (int i = 0; i < size * size; ++i) {
    const Point cell{i / size + 1, i % size + 1};
    const Mark mark = state.grid.get(cell_of(cell));
    const Scent scent = game.scent(cell);
    if (scent.blocks_through > game.turn ? mark != mark_of(scent.blocks_through, rank_of(scent.owner))
                                         : blocks_through(mark) > state.second) {
      return testing::AssertionFailure() << "the scent at " << cell.row << ' ' << cell.column;
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace gridrun::shark
