#include "core/games/rudolph/lane_scheduler.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace gridrun::rudolph {
namespace {

/// Regrouping costs about as much as four turns.
constexpr int kTurnsPerRound = 24;

// The cost of a turn, in no particular unit. Whole runs change little if any of these is off by half.
int cost_alone(int santas) { return 15 + 5 * santas; }
int cost_in_lanes(int slots, int lanes) { return slots * (slots + 45) * (lanes == kMostLanes ? 3 : 2) / 2; }

class Scheduler {
 public:
  Scheduler(const Engine& engine, bool skip) : engine_(engine), skip_(skip) {}

  void add(LaneGame& game) { waiting_[game.count].push_back(&game); }

  /// The fullest games go first. Games only lose Santas, so the others wait for those to join them.
  TurnCount play_all() {
    for (int most = kMaxSantas; most > 0; --most) {
      while (!waiting_[most].empty()) {
        if (is_worth_a_round(most)) {
          play_round(most);
        } else {
          turns_ += play_alone(*waiting_[most].back(), engine_, skip_);
          waiting_[most].pop_back();
        }
      }
    }
    return turns_;
  }

 private:
  [[nodiscard]] bool is_worth_a_round(int most) const {
    int alone = 0;
    for (int count = most, free = engine_.in_lanes.lanes; count > 0 && free > 0; --count) {
      const int taken = std::min(free, static_cast<int>(waiting_[count].size()));
      alone += taken * cost_alone(count);
      free -= taken;
    }
    return alone > cost_in_lanes(most, engine_.in_lanes.lanes);
  }

  void play_round(int most) {
    std::array<LaneGame*, kMostLanes> games{};
    int used = 0;
    for (int count = most; count > 0; --count) {
      for (; used < engine_.in_lanes.lanes && !waiting_[count].empty(); waiting_[count].pop_back())
        games[used++] = waiting_[count].back();
    }
    fill_block(block_, std::span(games).first(used), engine_.in_lanes.lanes);
    engine_.in_lanes.play_round(block_, kTurnsPerRound, skip_);
    for (int lane = 0; lane < used; ++lane) {
      LaneGame& game = *games[lane];
      turns_.played += block_.turns_played[lane];
      turns_.skipped += game.turns_left - block_.turns_left[lane];
      read_lane(block_, lane, game);
      if (game.count > 0) add(game);
    }
  }

  const Engine& engine_;
  bool skip_;
  std::array<std::vector<LaneGame*>, kMaxSantas + 1> waiting_;  // by their count of Santas
  LaneBlock block_;
  TurnCount turns_;
};

}  // namespace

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

TurnCount play_in_lanes(std::span<LaneGame> games, const Engine& engine, bool skip) {
  Scheduler scheduler(engine, skip);
  for (LaneGame& game : games) scheduler.add(game);
  return scheduler.play_all();
}

TurnCount play_alone(LaneGame& game, const Engine& engine, bool skip) {
  State state(game.rest());
  state.hit_this_turn = game.stunned;
  const int skipped = skip ? engine.play_skipping(state, game.turns_left) : 0;
  if (!skip) engine.play_through(state, game.turns_left);
  for (int slot = 0; slot < game.count; ++slot) game.scores[game.santas[slot]] += state.score(slot);
  return {state.turn - skipped, skipped};
}

}  // namespace gridrun::rudolph
