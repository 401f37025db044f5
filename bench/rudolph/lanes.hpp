#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bench/rudolph/benched.hpp"
#include "bench/sweep/sweep.hpp"
#include "core/games/rudolph/definition.hpp"
#include "core/games/rudolph/lane_scheduler.hpp"

namespace gridrun::rudolph {

/// The product's blocks of lanes, without its regrouping.
std::shared_ptr<bench::LiveGames> games_in_lanes(const bench::Pool<Benched>& pool);

/// A game in each lane. A turn is timed as `gridrun run` plays it, in batches of `Batch` games: with the regrouping,
/// and with the scalar engine for what is left over. A step is timed on full lanes, which is its best case.
template <std::size_t Batch>
struct LaneLayout {
  using Game = Benched;
  using Calls = std::span<const Call* const>;

  struct Block {
    LaneBlock lanes;
    std::vector<LaneGame> games;
    LaneRow victims;
    LaneRow steps;
  };

  static inline const Engine engine = engine_for(best_isa());

  static std::size_t games_at_once() { return Batch; }
  static std::size_t calls_at_once() { return engine.in_lanes.lanes; }
  static auto live_games(const bench::Pool<Benched>& pool) { return games_in_lanes(pool); }

  static std::vector<LaneGame> start(std::span<const Played* const> recorded) {
    std::vector<LaneGame> games;
    games.reserve(recorded.size());
    for (const Played* one : recorded) games.emplace_back(one->setup).turns_left = one->calls;
    return games;
  }

  static Block before_priority(Calls calls) {
    Block block;
    block.victims.fill(kOutCell);
    block.steps.fill(0);
    block.games.reserve(calls.size());
    std::vector<LaneGame*> games;
    for (const Call* call : calls) {
      const CallState& before = call->before;
      LaneGame& game = block.games.emplace_back(before.board);
      for (int santa = 0; santa < game.count; ++santa) {
        if (before.board.santas[santa] == Point{}) game.cells[santa] = kOutCell;
      }
      game.stunned = ~before.walkers & ((1U << game.count) - 1);
      block.victims[games.size()] = game.cells[before.victim];
      block.steps[games.size()] = static_cast<LaneCell>(lane_cell_of(before.direction) - lane_cell_of({}));
      games.push_back(&game);
    }
    fill_block(block.lanes, games, engine.in_lanes.lanes);
    for (std::size_t lane = 0; lane < calls.size(); ++lane)
      block.lanes.rudolph_power[lane] = static_cast<std::int16_t>(calls[lane]->before.power);
    return block;
  }
  static Block before_move(Calls calls) { return before_priority(calls); }
  static Block before_collision(Calls calls) { return before_priority(calls); }

  static void play(std::vector<LaneGame>& games) { play_in_lanes(games, engine, /*skip=*/false); }
  static void priority(Block& block, Calls /*calls*/) { engine.in_lanes.charge(block.lanes); }
  static void move(Block& block, Calls /*calls*/) { engine.in_lanes.walk(block.lanes); }
  static void collide(Block& block, Calls /*calls*/) { engine.in_lanes.hit(block.lanes, block.victims, block.steps); }

  static void solve(std::span<const Setup> setups, std::span<Answer> answers) {
    Definition::run_engine(setups, Judge(), engine.isa, /*skip=*/true, answers);
  }

  /// Of a game that is over, only the scores are kept.
  static bench::Snapshot snapshot(const std::vector<LaneGame>& games, std::size_t place) {
    bench::Snapshot snapshot{bench::kNotKept, bench::kNotKept};
    for (int santa = 0; santa < games[place].setup->santa_count; ++santa)
      add_to_snapshot(snapshot, {bench::kNotKept, bench::kNotKept}, games[place].scores[santa]);
    return snapshot;
  }

  static bench::Snapshot snapshot(const Block& block, std::size_t lane) {
    const Setup& setup = *block.games[lane].setup;
    const Point rudolph = point_of_lane_cell(block.lanes.rudolph[lane]);
    bench::Snapshot snapshot{rudolph.row, rudolph.column};
    for (int santa = 0; santa < setup.santa_count; ++santa) {
      const Point at = point_of_lane_cell(block.lanes.cells[santa][lane]);
      add_to_snapshot(snapshot, on_board(at, setup.size) ? at : Point{}, 0);
    }
    return snapshot;
  }
};

}  // namespace gridrun::rudolph
