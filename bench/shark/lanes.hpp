#pragma once

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>

#include "bench/shark/calls.hpp"
#include "bench/shark/lane_state.hpp"
#include "core/games/shark/engine.hpp"

namespace gridrun::shark {

/// A cell in each lane, for every second that the lanes can play, however few sharks are left.
struct LaneLayout {
  enum class Step : std::uint8_t { kPriority, kCollision, kMove };

  struct WholeGame {
    LaneState lanes;
    const Setup* setup;
    std::optional<Step> last_step;  // that was taken alone
    std::unique_ptr<State> after_lanes;
  };

  static inline const Engine engine = engine_for(best_isa());
  static inline const LaneEngine in_lanes = select_kernels(best_isa(), LaneEngine());

  static WholeGame start(const Played& game) { return {LaneState(game.setup), &game.setup}; }

  /// A step depends only on which scents last, so those are given as this second's.
  static WholeGame before_priority(const Call& call) {
    const CallState& before = call.before;
    WholeGame game{LaneState(*before.setup), before.setup};
    LaneState& lanes = game.lanes;
    for (ColourColumns& own : lanes.colours) {
      own.ranks = own.facings = own.owners = {};
      for (int half = 0; half < lanes.cells; ++half) own.stamps[half] = own.stamps[half] == kWallStamp ? kWallStamp : 0;
    }
    lanes.colour = (lanes.colour + before.second) % 2;
    for (int index = 0; index < before.setup->shark_count; ++index) {
      Shark shark = before.setup->sharks[index];
      shark.facing = static_cast<std::uint8_t>(before.sharks[index].facing);
      if (!before.sharks[index].out)
        lanes.colours[lanes.colour].place(lanes.number_of(before.sharks[index].at) / 2, index, shark);
    }
    for (const auto& [at, scent] : before.scents) {
      const int number = lanes.number_of(at);
      lanes.colours[number % 2].owners[number / 2] = lane_rank_of(scent.owner);
      lanes.colours[number % 2].stamps[number / 2] = 1;
    }
    return game;
  }

  static WholeGame before_collision(const Call& call) {
    WholeGame game = before_priority(call);
    priority(game, call);
    return game;
  }

  static WholeGame before_move(const Call& call) {
    WholeGame game = before_collision(call);
    in_lanes.find_winners(game.lanes);
    return game;
  }

  static void play(WholeGame& game, const Played& recorded) {
    while (game.lanes.second < std::min(recorded.calls, kLastLaneSecond)) in_lanes.play_second(game.lanes);
    if (recorded.calls <= kLastLaneSecond) return;
    game.after_lanes = std::make_unique<State>(game.lanes.as_state(*game.setup));
    engine.play_through(*game.after_lanes, recorded.calls);
  }

  static void priority(WholeGame& game, const Call& /*call*/) {
    in_lanes.choose_directions(game.lanes);
    game.last_step = Step::kPriority;
  }

  static void collide(WholeGame& game, const Call& /*call*/) {
    in_lanes.find_winners(game.lanes);
    game.lanes.colour = 1 - game.lanes.colour;
    game.last_step = Step::kCollision;
  }

  static void move(WholeGame& game, const Call& /*call*/) {
    in_lanes.move_winners(game.lanes);
    game.last_step = Step::kMove;
  }

  static bench::Snapshot snapshot(const WholeGame& game) {
    const LaneState& lanes = game.lanes;
    bench::Snapshot snapshot = empty_snapshot(game.setup->shark_count);
    // Here the losers are gone before the move, and so do not make it.
    if (game.last_step == Step::kMove) std::ranges::fill(snapshot, bench::kNotKept);
    const State state = game.after_lanes ? *game.after_lanes : lanes.as_state(*game.setup);
    for (int slot = 0; slot < state.active; ++slot) {
      const SharkState shark = state.sharks.get(slot);
      const Point at = point_of(shark.cell);
      const bool only_chosen = game.last_step == Step::kPriority;
      const int facing = only_chosen ? std::countr_zero(lanes.choices[lanes.number_of(at) / 2]) : int{shark.facing};
      add_to_snapshot(snapshot, shark_of(shark.rank), only_chosen ? at + kSteps.at(facing) : at, facing);
    }
    return snapshot;
  }
};

}  // namespace gridrun::shark
