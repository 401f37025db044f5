// The catalogue of wrong rules. core/text/messages/mistakes.tsv describes each.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "core/games/rudolph/definition.hpp"

namespace gridrun::rudolph {
namespace {

/// Looks at the Santas on the board by id, and keeps each that `beats(santa, best)`.
int scan_santas(const Position& game, auto beats) {
  int best = -1;
  for_each_in(game.santas_on_board(), [&](int santa) {
    if (best < 0 || beats(santa, best)) best = santa;
  });
  return best;
}

/// The target by another measure than the distance, with the right tie-breaks.
int nearest_by(const Position& game, auto measure) {
  return game.nearest([&](int santa) { return measure(santa, game.santas[santa].at - game.rudolph); });
}

/// The nearest Santa, where of equals a later id takes over if `wins_tie(his cell, the best so far)`.
int nearest_with(const Position& game, auto wins_tie) {
  return scan_santas(game, [&](int santa, int best) {
    const Point at = game.santas[santa].at;
    const Point best_at = game.santas[best].at;
    const int farther = game.distance(at) - game.distance(best_at);
    return farther < 0 || (farther == 0 && wins_tie(at, best_at));
  });
}

/// The search starts from a distance that is meant as infinity, and finds no one who is as far as that.
Point charge_within(const Position& game, int target, int infinity) {
  game.crash_if(game.distance(game.santas[target].at) >= infinity);
  return right::charge_direction(game, target);
}

template <int Infinity>
Point charge_within(const Position& game, int target) {
  return charge_within(game, target, Infinity);
}

/// Rudolph moves diagonally only if `diagonal(rows, columns)`, and otherwise along the longer axis.
Point charge_straight(const Position& game, int target, auto diagonal) {
  const Point gap = game.santas[target].at - game.rudolph;
  const Point step = right::charge_direction(game, target);
  if (diagonal(std::abs(gap.row), std::abs(gap.column))) return step;
  return std::abs(gap.row) >= std::abs(gap.column) ? Point{step.row, 0} : Point{0, step.column};
}

constexpr Point kNorth = kSantaSteps[0];
constexpr Point kEast = kSantaSteps[1];
constexpr Point kSouth = kSantaSteps[2];
constexpr Point kWest = kSantaSteps[3];

constexpr int kFarthest = 2 * kMaxSize * kMaxSize;

/// To the nearest free neighbour on the board, if that is nearer than `limit`. Of equals, the first of `steps`.
Point step_within(const Position& game, int santa, int limit, std::span<const Point> steps) {
  Point best = kStay;
  for (const Point step : steps) {
    const Point to = game.santas[santa].at + step;
    if (game.distance(to) >= limit || !game.on_board(to) || game.is_taken(to)) continue;
    best = step;
    limit = game.distance(to);
  }
  return best;
}

/// The right choice, but that more cells are `blocked`. That takes long to find out, and seldom concerns the right
/// step.
Point step_unless(const Position& game, int santa, auto blocked) {
  const Point step = right::choose_step(game, santa);
  if (step == kStay || !blocked(game.santas[santa].at + step)) return step;
  return nearer_step(game, santa, [&](Point cell) { return game.is_taken(cell) || blocked(cell); });
}

template <Point... Steps>
Point step_in_order(const Position& game, int santa) {
  static constexpr std::array kOrder{Steps...};
  return nearer_step(game, santa, [&](Point cell) { return game.is_taken(cell); }, kOrder);
}

/// Whether or not it is nearer to Rudolph.
Point any_free_step(const Position& game, int santa) {
  const Point step = right::choose_step(game, santa);
  return step != kStay ? step : step_within(game, santa, kFarthest, kSantaSteps);
}

/// The Santa with this id is marked on the board by a number that also means something else, and so blocks no step.
template <int Id>
Point step_through(const Position& game, int santa) {
  return nearer_step(game, santa, [&](Point cell) { return game.santa_at(cell, /*except=*/Id - 1).has_value(); });
}

/// A hit by Rudolph, and one by a Santa's own step, each stun through so many turns after this one.
template <int ByRudolph, int ByStep>
int stun_for(const Position& game, const Hit& hit) {
  return game.turn + (hit.by_rudolph ? ByRudolph : ByStep);  // NOLINT(bugprone-branch-clone): they may be equal
}

Santa with_stun(Santa santa, int stunned_through) {
  santa.stunned_through = stunned_through;
  return santa;
}

Flight pushed_by(int santa, const Flight& cause, Point direction, int cells) {
  return {santa, cause.to + direction * cells, direction, /*pushed=*/true};
}

/// The right landing, but that a Santa who would be out stays in the game if `forgotten`.
Landing held_if(bool forgotten, const Position& game, const Flight& flight, const Hit& hit) {
  return forgotten && !game.on_board(flight.to) ? Landing::kHeld : right::landing(game, flight, hit);
}

bool is_over_at_turn_m(const Position& game) { return game.turn == game.setup.turns; }

bool were_all_out(const Position& game) {
  return game.all_out() && std::ranges::count(game.santas, game.turn, &Santa::out_in_turn) == 0;
}

/// Whether a Santa was pushed past the first row or column, to where an index of -1 means this cell.
bool is_marked_from_beyond(const Position& game, Point cell) {
  if (std::max(cell.row, cell.column) != game.setup.size) return false;
  const auto wrapped = [&](int place) { return place == 0 ? game.setup.size : place; };
  return std::ranges::any_of(game.santas, [&](const Santa& santa) {
    return santa.pushed_out_to &&
           Point{wrapped(santa.pushed_out_to->row), wrapped(santa.pushed_out_to->column)} == cell;
  });
}

bool has_moved(const Position& game, int santa) {
  const Santa& own = game.santas[santa];
  return own.stepped_in_turn != 0 || own.stunned_through != 0 || own.at != game.setup.santas[santa];
}

constexpr std::string_view kInput = "topic.input";
constexpr std::string_view kLimits = "topic.limits";
constexpr std::string_view kEnd = "topic.end";
constexpr std::string_view kTarget = "topic.target";
constexpr std::string_view kWalk = "topic.walk";
constexpr std::string_view kHit = "topic.hit";
constexpr std::string_view kStun = "topic.stun";
constexpr std::string_view kChains = "topic.chain";
constexpr std::string_view kScores = "topic.scores";

// A lambda's parameters are those of the rule that it replaces, in rules.hpp.
// clang-format off
constexpr auto kMistakes = std::to_array<Mistake<Rulebook>>({
  {"ids_ignored", kInput, {.read_input = [](const Position& game) {
    Setup read = game.setup;
    for (int line = 0; line < read.santa_count; ++line) read.santas[line] = game.setup.santas[read.listed[line]];
    return read;
  }}},
  {"input_order", kInput, {.walker = [](const Position& game, int place) -> int { return game.setup.listed[place]; }}},
  {"rows_for_columns", kInput, {.read_input = [](const Position& game) {
    Setup read = game.setup;
    std::swap(read.rudolph.row, read.rudolph.column);
    for (Point& santa : read.santas) std::swap(santa.row, santa.column);
    return read;
  }}},

  {"array_short", kLimits, {.read_input = [](const Position& game) {
    game.crash_if(game.setup.santa_count == kMaxSantas);
    return game.setup;
  }}},
  {"board_49", kLimits, {.choose_step = [](const Position& game, int santa) {
    return nearer_step(game, santa, [&](Point cell) { return cell.row == kMaxSize || game.is_taken(cell); });
  }, .landing = [](const Position& game, const Flight& flight, const Hit& hit) {
    return flight.to.row == kMaxSize ? Landing::kOut : right::landing(game, flight, hit);
  }, .can_matter = [](const Setup& setup) { return setup.size == kMaxSize; }}},
  {"infinity_100", kLimits, {.charge_direction = charge_within<100>}},
  {"infinity_1000", kLimits, {.charge_direction = charge_within<1000>}},
  {"infinity_2500", kLimits, {.charge_direction = charge_within<2500>}},
  {"infinity_4800", kLimits, {.charge_direction = charge_within<4800>}},
  {"infinity_n_squared", kLimits, {.charge_direction = [](const Position& game, int target) {
    return charge_within(game, target, game.setup.size * game.setup.size);
  }}},
  {"mark_30_is_rudolph", kLimits, {.choose_step = step_through<kMaxSantas>,
                                   .can_matter = [](const Setup& setup) { return setup.santa_count == kMaxSantas; }}},
  {"stops_at_999", kLimits, {.is_over = [](const Position& game) { return right::is_over(game) || game.turn == kMaxTurns - 1; }}},

  {"plays_on", kEnd, {.is_over = is_over_at_turn_m, .charge_direction = [](const Position& game, int target) {
    game.crash_if(game.all_out());
    return right::charge_direction(game, target);
  }}},
  {"plays_on_and_scores", kEnd, {.is_over = is_over_at_turn_m, .charge_direction = [](const Position& game, int target) {
    return were_all_out(game) ? step_towards(game.rudolph, {1, 1}) : right::charge_direction(game, target);
  }, .points_for_turn = [](const Position& game, int santa) {
    const bool is_met = game.santas[santa].at == game.rudolph && were_all_out(game);
    return is_met ? game.setup.rudolph_power : right::points_for_turn(game, santa);
  }}},
  {"one_turn_short", kEnd, {.is_over = [](const Position& game) {
    return right::is_over(game) || game.turn == game.setup.turns - 1;
  }}},
  {"ends_with_one_left", kEnd, {.is_over = [](const Position& game) {
    const auto out = std::ranges::count_if(game.santas, &Santa::out);
    return right::is_over(game) || (out > 0 && out == game.setup.santa_count - 1);
  }}},
  {"ends_when_all_stunned", kEnd, {.is_over = [](const Position& game) {
    const auto cannot_walk = [&](const Santa& santa) { return santa.out() || santa.stunned_through > game.turn; };
    return right::is_over(game) || std::ranges::all_of(game.santas, cannot_walk);
  }}},

  {"tie_by_id", kTarget, {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point at, Point best) { return at.row >= best.row; });
  }}},
  {"tie_ignored", kTarget, {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point, Point) { return false; });
  }}},
  {"tie_smaller_row", kTarget, {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point at, Point best) { return std::pair(-at.row, at.column) > std::pair(-best.row, best.column); });
  }}},
  {"tie_smaller_column", kTarget, {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point at, Point best) { return std::pair(at.row, -at.column) > std::pair(best.row, -best.column); });
  }}},
  {"tie_both_smaller", kTarget, {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point at, Point best) { return std::pair(at.row, at.column) < std::pair(best.row, best.column); });
  }}},
  {"tie_column_first", kTarget, {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point at, Point best) { return std::pair(at.column, at.row) > std::pair(best.column, best.row); });
  }}},
  {"tie_row_or_column", kTarget, {.choose_target = [](const Position& game) {
    return nearest_with(game, [](Point at, Point best) { return at.row > best.row || at.column > best.column; });
  }}},
  {"ignores_stunned", kTarget, {.choose_target = [](const Position& game) {
    return nearest_by(game, [&](int santa, Point gap) { return (game.stunned(santa) ? kFarthest : 0) + squared_distance(gap, {}); });
  }}},
  {"manhattan", kTarget, {.choose_target = [](const Position& game) {
    return nearest_by(game, [](int, Point gap) { return std::abs(gap.row) + std::abs(gap.column); });
  }}},
  {"root_rounded_down", kTarget, {.choose_target = [](const Position& game) {
    return nearest_by(game, [](int, Point gap) { return static_cast<int>(std::sqrt(squared_distance(gap, {}))); });
  }}},
  {"targets_santa_who_is_out", kTarget, {.choose_target = [](const Position& game) {
    const auto rank = [&](const Santa& santa) { return std::tuple(game.distance(santa.at), -santa.at.row, -santa.at.column); };
    return static_cast<int>(std::ranges::min_element(game.santas, {}, rank) - game.santas.begin());
  }}},
  {"charges_four_ways", kTarget, {.charge_direction = [](const Position& game, int target) {
    return charge_straight(game, target, [](int, int) { return false; });
  }}},
  {"charges_exact_diagonals", kTarget, {.charge_direction = [](const Position& game, int target) {
    return charge_straight(game, target, [](int rows, int columns) { return rows == columns; });
  }}},

  {"down_first", kWalk, {.choose_step = step_in_order<kNorth, kSouth, kEast, kWest>}},
  {"left_before_down", kWalk, {.choose_step = step_in_order<kNorth, kEast, kWest, kSouth>}},
  {"right_before_up", kWalk, {.choose_step = step_in_order<kEast, kNorth, kSouth, kWest>}},
  {"last_of_equal_steps", kWalk, {.choose_step = step_in_order<kWest, kSouth, kEast, kNorth>}},
  {"walks_eight_ways", kWalk, {.choose_step = [](const Position& game, int santa) {
    constexpr std::array kEight{kNorth, kNorth + kEast, kEast, kSouth + kEast, kSouth, kSouth + kWest, kWest, kNorth + kWest};
    return step_within(game, santa, game.distance(game.santas[santa].at), kEight);
  }}},
  {"first_nearer_step", kWalk, {.choose_step = [](const Position& game, int santa) {
    const Point from = game.santas[santa].at;
    for (const Point step : kSantaSteps) {
      if (game.distance(from + step) < game.distance(from) && !game.is_taken(from + step)) return step;
    }
    return kStay;
  }}},
  {"steps_away", kWalk, {.choose_step = any_free_step}},
  {"no_second_choice", kWalk, {.choose_step = [](const Position& game, int santa) {
    const Point step = nearer_step(game, santa, [](Point) { return false; });
    return game.is_taken(game.santas[santa].at + step) ? kStay : step;
  }}},
  {"boxed_in_crash", kWalk, {.choose_step = [](const Position& game, int santa) {
    const Point step = right::choose_step(game, santa);
    game.crash_if(step == kStay && any_free_step(game, santa) == kStay);
    return step;
  }}},
  {"stuck_steps_up", kWalk, {.choose_step = [](const Position& game, int santa) {
    const Point step = right::choose_step(game, santa);
    return step != kStay || game.santas[santa].at.row == 1 ? step : kNorth;
  }}},
  {"walks_in_reverse", kWalk, {.walker = [](const Position& game, int place) { return game.setup.santa_count - 1 - place; }}},
  {"vacated_cell_blocks", kWalk, {.choose_step = [](const Position& game, int santa) {
    return step_unless(game, santa, [&](Point cell) {
      const auto stepped_from_it = [&](const Santa& other) { return other.stepped_from == cell && other.stepped_in_turn == game.turn; };
      return std::ranges::any_of(std::span(game.santas).first(santa), stepped_from_it);
    });
  }}},
  {"out_still_blocks", kWalk, {.choose_step = [](const Position& game, int santa) {
    return nearer_step(game, santa, [&](Point cell) { return cell != game.rudolph && game.is_marked(cell); });
  }}},
  {"stunned_do_not_block", kWalk, {.choose_step = [](const Position& game, int santa) {
    return nearer_step(game, santa, [&](Point cell) { return game.is_taken(cell) && !game.stunned(*game.santa_at(cell)); });
  }}},
  {"start_unmarked", kWalk, {.choose_step = [](const Position& game, int santa) {
    return nearer_step(game, santa, [&](Point cell) { return game.is_taken(cell) && has_moved(game, *game.santa_at(cell)); });
  }}},
  {"mark_0_is_empty", kWalk, {.choose_step = step_through<1>}},

  {"lands_from_own_cell", kHit, {.flight_end = [](const Position& game, const Hit& hit) {
    return game.santas[hit.santa].at + hit.direction * hit.power;
  }}},
  {"bounce_one_short", kHit, {.flight_end = [](const Position& game, const Hit& hit) {
    return game.rudolph + hit.direction * (hit.by_rudolph ? hit.power : std::max(hit.power - 1, 1));
  }}},
  {"bounce_by_c", kHit, {.flight_end = [](const Position& game, const Hit& hit) {
    return game.rudolph + hit.direction * game.setup.rudolph_power;
  }}},
  {"flight_stops_at_santa", kHit, {.flight_end = [](const Position& game, const Hit& hit) {
    int cells = 1;
    while (cells < hit.power && !game.santa_at(game.rudolph + hit.direction * cells, /*except=*/hit.santa)) ++cells;
    return game.rudolph + hit.direction * cells;
  }}},
  {"edge_is_out", kHit, {.landing = [](const Position& game, const Flight& flight, const Hit&) {
    return on_board(flight.to, game.setup.size - 1) ? Landing::kOnBoard : Landing::kOut;
  }}},
  {"bounce_out_stays", kHit, {.landing = [](const Position& game, const Flight& flight, const Hit& hit) {
    return held_if(!flight.pushed && !hit.by_rudolph, game, flight, hit);
  }}},
  {"bounce_in_place", kHit, {.landed_on = [](const Position& game, const Flight& flight, const Hit&) { return game.santa_at(flight.to); }}},
  {"bounce_erases_mark", kHit, {.board_update = [](const Position& game, const Flight& flight, const Hit&) {
    return BoardUpdate{.marks_new_cell = flight.to != game.santas[flight.santa].at};
  }}},
  {"bounce_leaves_mark", kHit, {.board_update = [](const Position&, const Flight& flight, const Hit& hit) {
    return BoardUpdate{.clears_old_cell = flight.pushed || hit.by_rudolph};
  }}},

  {"stun_short", kStun, {.stunned_through = stun_for<0, 0>}},
  {"stun_long", kStun, {.stunned_through = stun_for<2, 2>}},
  {"charge_stun_short", kStun, {.stunned_through = stun_for<0, 1>}},
  {"bounce_stun_long", kStun, {.stunned_through = stun_for<1, 2>}},
  {"stun_only_by_rudolph", kStun, {.stunned_through = stun_for<1, 0>}},
  {"stun_adds", kStun, {.stunned_through = [](const Position& game, const Hit& hit) {
    return game.stunned(hit.santa) ? game.santas[hit.santa].stunned_through + 2 : game.turn + 1;
  }}},
  {"stun_not_renewed", kStun, {.stunned_through = [](const Position& game, const Hit& hit) {
    return game.stunned(hit.santa) ? game.santas[hit.santa].stunned_through : game.turn + 1;
  }}},
  {"stun_starts_next_turn", kStun, {.can_walk = [](const Position& game, int santa) {
    return game.santas[santa].stunned_through != game.turn;
  }}},

  {"chain_out", kChains, {.landing = [](const Position& game, const Flight& flight, const Hit& hit) {
    return held_if(flight.pushed, game, flight, hit);
  }}},
  {"bounce_chain_out", kChains, {.landing = [](const Position& game, const Flight& flight, const Hit& hit) {
    return held_if(flight.pushed && !hit.by_rudolph, game, flight, hit);
  }}},
  {"pushed_out_walks", kChains, {.landing = [](const Position& game, const Flight& flight, const Hit& hit) {
    return held_if(flight.pushed && !hit.by_rudolph && flight.santa > hit.santa && !game.stunned(flight.santa), game, flight, hit);
  }}},
  {"chain_past_edge", kChains, {.landing = [](const Position& game, const Flight& flight, const Hit& hit) {
    game.crash_if(flight.pushed && std::max(flight.to.row, flight.to.column) > game.setup.size);
    return right::landing(game, flight, hit);
  }}},
  {"chain_marks_past_edge", kChains, {.choose_step = [](const Position& game, int santa) {
    return step_unless(game, santa, [&](Point cell) { return is_marked_from_beyond(game, cell); });
  }}},
  {"chain_one_deep", kChains, {.landed_on = [](const Position& game, const Flight& flight, const Hit& hit) {
    return flight.pushed ? std::nullopt : right::landed_on(game, flight, hit);
  }}},
  {"chain_jumps", kChains, {.push = [](const Position& game, int santa, const Flight& cause, const Hit&) {
    int cells = 1;
    while (game.santa_at(cause.to + cause.direction * cells)) ++cells;
    return pushed_by(santa, cause, cause.direction, cells);
  }}},
  {"flyer_moves_on", kChains, {.push = [](const Position&, int, const Flight& cause, const Hit&) {
    return pushed_by(cause.santa, cause, cause.direction, 1);
  }}},
  {"push_by_power", kChains, {.push = [](const Position& game, int santa, const Flight& cause, const Hit&) {
    return pushed_by(santa, cause, cause.direction, game.setup.rudolph_power);
  }}},
  {"push_not_diagonal", kChains, {.push = [](const Position&, int santa, const Flight& cause, const Hit&) {
    return pushed_by(santa, cause, cause.direction.row != 0 ? Point{cause.direction.row, 0} : cause.direction, 1);
  }}},
  {"bounce_chain_reversed", kChains, {.push = [](const Position&, int santa, const Flight& cause, const Hit& hit) {
    return pushed_by(santa, cause, hit.by_rudolph ? hit.direction : -hit.direction, 1);
  }}},
  {"chain_erases_flyer", kChains, {.board_update = [](const Position& game, const Flight& flight, const Hit& hit) {
    return BoardUpdate{.marks_new_cell = !right::landed_on(game, flight, hit)};
  }}},
  {"chain_last_unmarked", kChains, {.board_update = [](const Position& game, const Flight& flight, const Hit& hit) {
    return BoardUpdate{.marks_new_cell = !flight.pushed || right::landed_on(game, flight, hit)};
  }}},
  {"chain_position_stale", kChains, {.board_update = [](const Position&, const Flight& flight, const Hit&) {
    return BoardUpdate{.moves_santa = !flight.pushed};
  }}},
  {"push_stuns", kChains, {.after_push = [](const Position& game, int santa, const Hit&) {
    return with_stun(game.santas[santa], game.turn + 1);
  }}},
  {"push_wakes", kChains, {.after_push = [](const Position& game, int santa, const Hit&) {
    return game.stunned(santa) ? with_stun(game.santas[santa], 0) : game.santas[santa];
  }}},
  {"push_uses_up_step", kChains, {.after_push = [](const Position& game, int santa, const Hit&) {
    return game.stunned(santa) ? game.santas[santa] : with_stun(game.santas[santa], game.turn);
  }}},
  {"push_scores_c", kChains, {.after_push = [](const Position& game, int santa, const Hit& hit) {
    Santa pushed = game.santas[santa];
    if (hit.by_rudolph) pushed.score += hit.power;
    return pushed;
  }}},

  {"bounce_scores_c", kScores, {.points_for_hit = [](const Position& game, const Hit&) { return game.setup.rudolph_power; }}},
  {"stunned_hit_scores_nothing", kScores, {.points_for_hit = [](const Position& game, const Hit& hit) {
    return game.stunned(hit.santa) ? 0 : hit.power;
  }}},
  {"out_loses_power", kScores, {.points_for_hit = [](const Position& game, const Hit& hit) {
    return game.on_board(hit.to) ? hit.power : 0;
  }}},
  {"out_scores_turn", kScores, {.points_for_turn = [](const Position& game, int santa) {
    return game.santas[santa].out_in_turn == game.turn ? 1 : right::points_for_turn(game, santa);
  }}},
  {"stunned_gets_no_point", kScores, {.points_for_turn = [](const Position& game, int santa) {
    return game.stunned(santa) ? 0 : right::points_for_turn(game, santa);
  }}},
});
// clang-format on

static_assert(kMistakes.size() <= MistakeSet().size());

}  // namespace

std::span<const Mistake<Rulebook>> Definition::mistakes() { return kMistakes; }

}  // namespace gridrun::rudolph
