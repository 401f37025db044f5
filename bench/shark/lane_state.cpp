#include "bench/shark/lane_state.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace gridrun::shark {
LaneState::LaneState(const Setup& setup)
    : width((setup.size + 1) | 1),
      cells((setup.size * width + 1) / 2),
      scent_life(setup.scent_life),
      colour(number_of(setup.sharks[0].at()) % 2),
      remaining(setup.shark_count),
      unconfined(remaining) {
  for (ColourColumns& own : colours) {
    own.stamps.fill(kWallStamp);
    std::fill_n(&own.stamps[0], cells, 0);
  }
  for (int row = 1; row <= setup.size; ++row) {
    // The row has one or two cells of wall, and the last of the board may be followed by another.
    for (const int number : {number_of({row, setup.size + 1}), number_of({row, width})})
      colours[number % 2].stamps[number / 2] = kWallStamp;
  }
  const int after_board = setup.size * width;
  colours[after_board % 2].stamps[after_board / 2] = kWallStamp;
  // These loops store bytes, which could be any member. So what they read of the state is copied first.
  ColourColumns& own = colours[colour];
  const int row_size = width;
  for (int index = 0, count = setup.shark_count; index < count; ++index) {
    const Shark shark = setup.sharks[index];
    own.place(((shark.row - 1) * row_size + shark.column - 1) >> 1, index, shark);
  }
  own.owners = own.ranks;
  for (Index half = 0; half < CellBytes::kMostCells; ++half)
    own.stamps[half] |= std::min<std::uint8_t>(own.ranks[half], 1);
}

void ColourColumns::place(Index half, int index, const Shark& shark) {
  ranks[half] = lane_rank_of(index);
  facings[half] = static_cast<std::uint8_t>(1 << shark.facing);
  for (int i = 0; i < 4; ++i) orders[i][half] = kPackedOrders[shark.priorities[i]];
  order[half] = orders[shark.facing][half];
}

static_assert(std::endian::native == std::endian::little, "as_state() reads eight facings as one word");

State LaneState::as_state(const Setup& setup) const {
  State state(setup.size, scent_life);
  state.second = second;
  // The marks are made in the order of the lanes, which is vectorised, and then put in their places.
  std::array<std::array<Mark, CellBytes::kMostCells>, 2> marks;
  const Mark base = mark_of(scent_life - 1, rank_of(lane_rank_of(0)));
  for (int own = 0; own < 2; ++own) {
    for (Index half = 0; half < CellBytes::kMostCells; ++half) {
      const int stamp = colours[own].stamps[half];
      const Mark mark = base + mark_of(stamp, colours[own].owners[half]);
      marks[own][half] = stamp == 0 ? 0 : mark;
    }
  }
  for (int row = 1, size = setup.size; row <= size; ++row) {
    for (const int first : {1, 2}) {
      const int number = number_of({row, first});
      const Mark* mark = &marks[number & 1][number >> 1];
      for (int column = first; column <= size; column += 2) state.grid.set(cell_of({row, column}), *mark++);
    }
  }

  // Few cells have a shark by now, so they are looked for eight at a time.
  const ColourColumns& own = colours[colour];
  for (int first = 0; first < cells; first += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &own.facings[first], sizeof eight);
    for (; eight != 0; eight &= eight - 1) {
      const int bit = std::countr_zero(eight);
      const int half = first + bit / 8;
      const int shark = lane_rank_of(own.ranks[half]);
      const int number = 2 * half + colour;
      state.sharks.set(state.active++, {cell_of({number / width + 1, number % width + 1}), bit % 8,
                                        static_cast<std::int16_t>(rank_of(shark)), setup.sharks[shark].priorities});
    }
  }
  state.remaining = state.active;
  return state;
}

}  // namespace gridrun::shark
