#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <vector>

#include "bench/shark/benched.hpp"
#include "bench/shark/lane_state.hpp"
#include "core/games/shark/cycles.hpp"
#include "core/games/shark/engine.hpp"

namespace gridrun::shark {

/// A cell in each lane. A turn is timed in every second that the lanes can play, however few sharks are left.
struct LaneLayout {
  using Game = Benched;

  enum class Step : std::uint8_t { kPriority, kCollision, kMove };

  struct WholeGame {
    LaneState lanes;
    const Setup* setup;
    std::optional<Step> last_step;   // that was taken alone
    std::vector<State> after_lanes;  // at most one, which takes no room until then
  };

  static inline const Engine engine = engine_for(best_isa());
  static inline const LaneEngine in_lanes = select_kernels(best_isa(), LaneEngine());

  static WholeGame start(const Setup& setup) { return {LaneState(setup), &setup}; }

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

  static void play(WholeGame& game, int last_second) {
    while (game.lanes.second < std::min(last_second, kLastLaneSecond)) in_lanes.play_second(game.lanes);
    if (last_second <= kLastLaneSecond) return;
    if (game.after_lanes.empty()) game.after_lanes.push_back(game.lanes.as_state(*game.setup));
    engine.play_through(game.after_lanes.front(), last_second);
  }

  /// In lanes only while they are the cheaper, as the table of turns shows.
  static void solve(std::span<const Setup> setups, std::span<Answer> answers) {
    constexpr int kFewestSharks = 24;
    for (std::size_t i = 0; i < setups.size(); ++i) {
      if (setups[i].shark_count < 2 * kFewestSharks || on_both_colours(setups[i])) {
        answers[i] = {shark::play(setups[i], kMaxSeconds, engine).ending};
        continue;
      }
      LaneState lanes(setups[i]);
      while (lanes.unconfined >= kFewestSharks && lanes.remaining > 1 && lanes.second < kLastLaneSecond)
        in_lanes.play_second(lanes);
      State state = lanes.as_state(setups[i]);
      play_skipping(state, kMaxSeconds, engine.play_through);
      answers[i] = {state.remaining == 1 ? state.second : kNever};
    }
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
    const State state = game.after_lanes.empty() ? lanes.as_state(*game.setup) : game.after_lanes.front();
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
