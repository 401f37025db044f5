#pragma once

// The decisions of docs/rules.md, one function for each. reference.cpp puts them in order.
// `gridrun run` does not call these: the engine makes the same decisions in priority.hpp and collision.hpp.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "core/games/rudolph/position.hpp"

namespace gridrun::rudolph {

/// A Santa's steps, in the order that breaks a tie: up, right, down, left.
inline constexpr std::array<Point, 4> kSantaSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

inline constexpr Point kStay;

/// How a flight ends. Only under a mistake is a Santa held where he was.
enum class Landing : std::uint8_t { kOnBoard, kOut, kHeld };

/// What a program must keep in step when a Santa lands: its board of marks, and its list of the Santas' cells.
struct BoardUpdate {
  bool clears_old_cell = true;
  bool marks_new_cell = true;
  bool moves_santa = true;

  friend bool operator==(BoardUpdate, BoardUpdate) = default;
};

/// The step to the nearest neighbour that is nearer to Rudolph and not `blocked`; or kStay. Of equals, it is the first
/// in `order`.
[[gnu::always_inline]] inline Point nearer_step(const Position& game, int santa, auto blocked,
                                                const std::array<Point, 4>& order = kSantaSteps) {
  // Only the two steps towards him are nearer, and they are on the board. That along the wider gap is the nearest.
  const Point from = game.santas[santa].at;
  const Point gap = game.rudolph - from;
  const Point vertical{sign(gap.row), 0};
  const Point horizontal{0, sign(gap.column)};
  const int wider = std::abs(gap.row) - std::abs(gap.column);
  const bool vertical_first =
      wider != 0 ? wider > 0 : std::ranges::find(order, vertical) < std::ranges::find(order, horizontal);
  const Point best = vertical * int{vertical_first} + horizontal * int{!vertical_first};
  if (!blocked(from + best)) return best;
  const Point second = vertical + horizontal - best;
  return blocked(from + second) ? kStay : second;
}

namespace right {

Setup read_input(const Position& game);
bool is_over(const Position& game);

int choose_target(const Position& game);
Point charge_direction(const Position& game, int target);

int walker(const Position& game, int place);
bool can_walk(const Position& game, int santa);
Point choose_step(const Position& game, int santa);

Point flight_end(const Position& game, const Hit& hit);
int points_for_hit(const Position& game, const Hit& hit);
int stunned_through(const Position& game, const Hit& hit);
Landing landing(const Position& game, const Flight& flight, const Hit& hit);
std::optional<int> landed_on(const Position& game, const Flight& flight, const Hit& hit);
BoardUpdate board_update(const Position& game, const Flight& flight, const Hit& hit);
Flight push(const Position& game, int santa, const Flight& cause, const Hit& hit);
Santa after_push(const Position& game, int santa, const Hit& hit);

int points_for_turn(const Position& game, int santa);
Answer answer(const Position& game);

}  // namespace right

/// Each member defaults to the right rule.
struct Rulebook {
  decltype(&right::read_input) read_input = right::read_input;
  decltype(&right::is_over) is_over = right::is_over;
  decltype(&right::choose_target) choose_target = right::choose_target;
  decltype(&right::charge_direction) charge_direction = right::charge_direction;
  decltype(&right::walker) walker = right::walker;
  decltype(&right::can_walk) can_walk = right::can_walk;
  decltype(&right::choose_step) choose_step = right::choose_step;
  decltype(&right::flight_end) flight_end = right::flight_end;
  decltype(&right::points_for_hit) points_for_hit = right::points_for_hit;
  decltype(&right::stunned_through) stunned_through = right::stunned_through;
  decltype(&right::landing) landing = right::landing;
  decltype(&right::landed_on) landed_on = right::landed_on;
  decltype(&right::board_update) board_update = right::board_update;
  decltype(&right::push) push = right::push;
  decltype(&right::after_push) after_push = right::after_push;
  decltype(&right::points_for_turn) points_for_turn = right::points_for_turn;
  decltype(&right::answer) answer = right::answer;
  /// No rule. A mistake at a limit says here which cases reach it, and is not watched in the others.
  bool (*can_matter)(const Setup&) = [](const Setup& /*setup*/) { return true; };

  friend bool operator==(const Rulebook&, const Rulebook&) = default;
};

inline constexpr Rulebook kRightRules;

}  // namespace gridrun::rudolph
