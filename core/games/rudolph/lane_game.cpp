#include "core/games/rudolph/lane_game.hpp"

#include <algorithm>
#include <numeric>

namespace gridrun::rudolph {

LaneGame::LaneGame(const Setup& whole)
    : setup(&whole), turns_left(whole.turns), rudolph(lane_cell_of(whole.rudolph)), count(whole.santa_count) {
  for (int santa = 0; santa < kMaxSantas; ++santa)
    cells[santa] = santa < count ? lane_cell_of(whole.santas[santa]) : kOutCell;
  std::iota(santas.begin(), santas.end(), 0);
}

Setup LaneGame::rest() const {
  Setup rest{setup->size, turns_left, count, setup->rudolph_power, setup->santa_power, point_of_lane_cell(rudolph)};
  std::transform(cells.begin(), cells.begin() + count, rest.santas.begin(), point_of_lane_cell);
  return rest;
}

void fill_block(LaneBlock& block, std::span<LaneGame* const> games, int lanes) {
  const int slots = std::ranges::max(games, {}, &LaneGame::count)->count;
  block.slots = slots;
  block.turn = 0;
  block.turns_played = {};
  std::fill_n(block.gains.begin(), slots, LaneRow{});
  std::fill_n(block.wakes.begin(), slots, LaneRow{});
  for (int slot = slots; slot < searched_slots(slots); ++slot) block.cells[slot].fill(kOutCell);
  for (int lane = 0; lane < lanes; ++lane) {
    const bool used = lane < std::ssize(games);
    const LaneGame& game = *games[used ? lane : 0];
    block.rudolph[lane] = game.rudolph;
    block.last_cell[lane] = lane_cell_of({game.setup->size, game.setup->size});
    block.rudolph_power[lane] = static_cast<std::int16_t>(game.setup->rudolph_power);
    block.santa_power[lane] = static_cast<std::int16_t>(game.setup->santa_power);
    block.turns_left[lane] = static_cast<std::int16_t>(game.turns_left);
    for (int slot = 0; slot < slots; ++slot) block.cells[slot][lane] = used ? game.cells[slot] : kOutCell;
    for (std::uint32_t rest = game.stunned; rest != 0; rest &= rest - 1) block.wakes[std::countr_zero(rest)][lane] = 1;
  }
}

void read_lane(const LaneBlock& block, int lane, LaneGame& game) {
  game.rudolph = block.rudolph[lane];
  game.turns_left = block.turns_left[lane] - block.turns_played[lane];
  // Everyone is written to the next free place, which only one who is on the board keeps.
  int kept = 0;
  std::uint32_t stunned = 0;
  const int count = game.count;
  for (int slot = 0; slot < count; ++slot) {
    const LaneCell cell = block.cells[slot][lane];
    const std::uint8_t santa = game.santas[slot];
    const bool stays = cell != kOutCell;
    game.scores[santa] += block.gains[slot][lane];
    game.cells[slot] = kOutCell;
    game.cells[kept] = cell;
    game.santas[kept] = santa;
    stunned |= static_cast<std::uint32_t>(stays & (block.wakes[slot][lane] > block.turn)) << kept;
    kept += stays ? 1 : 0;
  }
  game.count = kept;
  game.stunned = stunned;
}

}  // namespace gridrun::rudolph
