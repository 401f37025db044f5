// The catalogue of wrong rules. core/text/messages/mistakes.tsv describes each.

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <tuple>

#include "core/sim/rudolph/simulation.hpp"

namespace gridrun::rudolph {
namespace {

/// The Santa on the board with the least `rank(santa)`, the first by id of equals.
int least_santa(const Position& game, auto rank) {
  int best = -1;
  for (int santa = 0; santa < game.setup.santa_count; ++santa) {
    if (!game.santas[santa].out() && (best < 0 || rank(santa) < rank(best))) best = santa;
  }
  return best;
}

/// The target by another measure than the distance, with the right tie-breaks.
int nearest_by(const Position& game, auto measure) {
  return least_santa(game, [&](int santa) {
    const Point at = game.santas[santa].at;
    return std::tuple(measure(santa), -at.row, -at.column);
  });
}

/// The nearest Santa, with `tie_break(cell, santa)` for equals.
int nearest_with(const Position& game, auto tie_break) {
  return least_santa(game, [&](int santa) {
    const Point at = game.santas[santa].at;
    return std::pair(game.distance(at), tie_break(at, santa));
  });
}

/// The search starts from a distance that stands for infinity, and finds no one who is as far as that.
int target_within(const Position& game, int infinity) {
  const int target = right::choose_target(game);
  crash_if(game.distance(game.santas[target].at) >= infinity);
  return target;
}

constexpr Point kUp = kSantaSteps[0];
constexpr Point kRight = kSantaSteps[1];
constexpr Point kDown = kSantaSteps[2];
constexpr Point kLeft = kSantaSteps[3];

/// The step to the nearest neighbour on the board that is `allowed`, whether or not it is nearer than the Santa.
std::optional<Point> best_step(const Position& game, int santa, auto allowed,
                               const std::array<Point, 4>& order = kSantaSteps) {
  const Point from = game.santas[santa].at;
  std::optional<Point> best;
  for (const Point step : order) {
    const bool nearer = !best || game.distance(from + step) < game.distance(from + *best);
    if (nearer && game.on_board(from + step) && allowed(from + step)) best = step;
  }
  return best;
}

std::optional<Point> best_free_step(const Position& game, int santa, const std::array<Point, 4>& order = kSantaSteps) {
  return best_step(
      game, santa, [&](Point cell) { return !game.santa_at(cell); }, order);
}

std::optional<Point> if_nearer(const Position& game, int santa, std::optional<Point> step) {
  const Point from = game.santas[santa].at;
  return step && game.distance(from + *step) < game.distance(from) ? step : std::nullopt;
}

template <Point... Order>
std::optional<Point> step_in_order(const Position& game, int santa) {
  return if_nearer(game, santa, best_free_step(game, santa, {Order...}));
}

Santa with_stun(Santa santa, int stunned_through) {
  santa.stunned_through = stunned_through;
  return santa;
}

Flight pushed_by(int santa, const Flight& cause, Point direction, int cells) {
  return {santa, cause.to + direction * cells, direction, /*pushed=*/true};
}

// A lambda's parameters are those of the rule that it replaces, in rules.hpp.
// clang-format off
constexpr auto kMistakes = std::to_array<Mistake<Rulebook>>({
  // The input, and the end of the game.
  {"array_short", {.read_input = [](const Position& game) {
    crash_if(game.setup.santa_count == kMaxSantas);
    return game.setup;
  }}},
  {"plays_on", {.is_over = [](const Position& game) { return game.turn == game.setup.turns; },
                .choose_target = [](const Position& game) {
    crash_if(std::ranges::all_of(game.santas, &Santa::out));
    return right::choose_target(game);
  }}},
  {"stops_at_999", {.is_over = [](const Position& game) { return right::is_over(game) || game.turn == kMaxTurns - 1; }}},

  // Rudolph's target.
  {"tie_by_id", {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point at, int santa) { return std::pair(-at.row, -santa); });
  }}},
  {"tie_smaller_row", {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point at, int) { return std::pair(at.row, -at.column); });
  }}},
  {"ignores_stunned", {.choose_target = [](const Position& game) {
    return nearest_by(game, [&](int santa) { return std::pair(game.stunned(santa), game.distance(game.santas[santa].at)); });
  }}},
  {"manhattan", {.choose_target = [](const Position& game) {
    return nearest_by(game, [&](int santa) {
      const Point gap = game.santas[santa].at - game.rudolph;
      return std::abs(gap.row) + std::abs(gap.column);
    });
  }}},
  {"infinity_100", {.choose_target = [](const Position& game) { return target_within(game, 100); }}},
  {"infinity_2500", {.choose_target = [](const Position& game) { return target_within(game, 2500); }}},
  {"infinity_4800", {.choose_target = [](const Position& game) { return target_within(game, 4800); }}},
  {"infinity_n_squared", {.choose_target = [](const Position& game) {
    return target_within(game, game.setup.size * game.setup.size);
  }}},

  // The Santas' walk.
  {"input_order", {.walker = [](const Position& game, int place) -> int { return game.setup.listed[place]; }}},
  {"down_first", {.choose_step = step_in_order<kUp, kDown, kRight, kLeft>}},
  {"left_before_down", {.choose_step = step_in_order<kUp, kRight, kLeft, kDown>}},
  {"steps_away", {.choose_step = [](const Position& game, int santa) { return best_free_step(game, santa); }}},
  {"no_second_choice", {.choose_step = [](const Position& game, int santa) {
    const Point step = *best_step(game, santa, [](Point) { return true; });
    return game.santa_at(game.santas[santa].at + step) ? std::nullopt : std::optional(step);
  }}},
  {"boxed_in_crash", {.choose_step = [](const Position& game, int santa) {
    const std::optional<Point> step = right::choose_step(game, santa);
    crash_if(!step && !best_free_step(game, santa));
    return step;
  }}},
  {"board_49", {.choose_step = [](const Position& game, int santa) {
    const auto allowed = [&](Point cell) { return cell.row != kMaxSize && !game.santa_at(cell); };
    return if_nearer(game, santa, best_step(game, santa, allowed));
  }, .landing = [](const Position& game, const Flight& flight) {
    return flight.to.row == kMaxSize ? Landing::kOut : right::landing(game, flight);
  }}},

  // A hit.
  {"lands_from_own_cell", {.flight_end = [](const Position& game, const Hit& hit) {
    return game.santas[hit.santa].at + hit.direction * hit.power;
  }}},
  {"bounce_in_place", {.landed_on = [](const Position& game, const Flight& flight) { return game.santa_at(flight.to); }}},
  {"out_loses_power", {.points_for_hit = [](const Position& game, const Hit& hit) {
    return game.on_board(hit.to) ? hit.power : 0;
  }}},

  // The stun.
  {"stun_short", {.stunned_through = [](const Position& game, const Hit&) { return game.turn; }}},
  {"stun_adds", {.stunned_through = [](const Position& game, const Hit& hit) {
    return game.stunned(hit.santa) ? game.santas[hit.santa].stunned_through + 2 : game.turn + 1;
  }}},
  {"stun_not_renewed", {.stunned_through = [](const Position& game, const Hit& hit) {
    return game.stunned(hit.santa) ? game.santas[hit.santa].stunned_through : game.turn + 1;
  }}},
  {"stun_only_by_rudolph", {.stunned_through = [](const Position& game, const Hit& hit) {
    return hit.by_rudolph ? game.turn + 1 : game.santas[hit.santa].stunned_through;
  }}},

  // A chain of pushes.
  {"chain_out", {.landing = [](const Position& game, const Flight& flight) {
    return flight.pushed && !game.on_board(flight.to) ? Landing::kHeld : right::landing(game, flight);
  }}},
  {"chain_jumps", {.push = [](const Position& game, int santa, const Flight& cause, const Hit&) {
    int cells = 1;
    while (game.santa_at(cause.to + cause.direction * cells)) ++cells;
    return pushed_by(santa, cause, cause.direction, cells);
  }}},
  {"push_by_power", {.push = [](const Position& game, int santa, const Flight& cause, const Hit&) {
    return pushed_by(santa, cause, cause.direction, game.setup.rudolph_power);
  }}},
  {"push_not_diagonal", {.push = [](const Position&, int santa, const Flight& cause, const Hit&) {
    return pushed_by(santa, cause, cause.direction.row != 0 ? Point{cause.direction.row, 0} : cause.direction, 1);
  }}},
  {"push_stuns", {.after_push = [](const Position& game, int santa, const Hit&) {
    return with_stun(game.santas[santa], game.turn + 1);
  }}},
  {"push_wakes", {.after_push = [](const Position& game, int santa, const Hit&) {
    return game.stunned(santa) ? with_stun(game.santas[santa], 0) : game.santas[santa];
  }}},
  {"push_uses_up_step", {.after_push = [](const Position& game, int santa, const Hit&) {
    return game.stunned(santa) ? game.santas[santa] : with_stun(game.santas[santa], game.turn);
  }}},

  // The scores.
  {"out_scores_turn", {.points_for_turn = [](const Position& game, int santa) {
    return game.santas[santa].out_in_turn == game.turn ? 1 : right::points_for_turn(game, santa);
  }}},
});
// clang-format on

}  // namespace

std::span<const Mistake<Rulebook>> Simulation::mistakes() { return kMistakes; }

}  // namespace gridrun::rudolph
