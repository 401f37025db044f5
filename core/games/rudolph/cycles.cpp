#include "core/games/rudolph/cycles.hpp"

#include <algorithm>
#include <climits>

namespace gridrun::rudolph {
namespace {

/// How many times the rows or columns in `lines`, a bit for each, can be shifted and all stay on the board.
int room_for(std::uint64_t lines, int shift, int size) {
  if (lines == 0) return INT_MAX;
  return room_to_shift(std::countr_zero(lines), static_cast<int>(std::bit_width(lines)) - 1, shift, size);
}

template <class Action>
void for_each_santa(std::uint32_t santas, Action action) {
  for (; santas != 0; santas &= santas - 1) action(std::countr_zero(santas));
}

}  // namespace

bool CycleCheckpoint::is_repeated_in(const State& state) const {
  if (state.alive != alive_ || state.hit_this_turn != stunned_) return false;
  const Index shift = state.rudolph - rudolph_;
  for (std::uint32_t rest = alive_; rest != 0; rest &= rest - 1) {
    const int santa = std::countr_zero(rest);
    if (state.santas.cell(santa) != santas_.cell(santa) + shift) return false;
  }
  return true;
}

int CycleCheckpoint::skip_cycles(State& state, int last_turn) const {
  const int period = state.turn - turn_;
  const Point shift = point_of(state.rudolph) - point_of(rudolph_);
  const int repeats = std::min({(last_turn - state.turn) / period, room_for(state.landings.rows, shift.row, state.size),
                                room_for(state.landings.columns, shift.column, state.size)});
  if (repeats == 0) return 0;

  const Index offset = cell_of(shift * repeats);
  for_each_santa(alive_, [&](int santa) { state.grid[state.santas.cell(santa)] = Occupant::kEmpty; });
  for_each_santa(alive_, [&](int santa) {
    state.place(santa, state.santas.cell(santa) + offset);
    state.santas.base_score(santa) += repeats * (state.santas.base_score(santa) - santas_.base_score(santa));
  });
  state.rudolph += offset;
  state.turn += repeats * period;
  return repeats * period;
}

}  // namespace gridrun::rudolph
