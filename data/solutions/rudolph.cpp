// A stand-alone solution to Rudolph's Rebellion that can be made to go wrong in the ways that people do:
//   g++ -DMISTAKE=chain_out rudolph.cpp

#include <array>
#include <cstdio>
#include <cstdlib>

#ifndef MISTAKE
#define MISTAKE none
#endif

namespace {

enum Mistake {
  none,
  // Seen in real submissions.
  bounce_in_place,  // with D = 1 a Santa's own cell counts as taken, and he pushes himself on
  chain_out,        // a Santa who is pushed off the board stays in the game
  chain_jumps,      // the pushed Santa jumps to the first free cell
  stun_adds,        // a second hit adds to the stun
  steps_away,       // a Santa steps even when that takes him farther away
  plays_on,         // play goes on with every Santa out
  input_order,      // the Santas walk in the order of the input
  down_first,       // down is preferred to right
  tie_by_id,        // a tie for the target goes by id, not by column
  infinity_100,     // the search for the target starts from too small a distance
  infinity_2500,
  infinity_n_squared,
  boxed_in_crash,  // a crash when no neighbour is free
  array_short,     // no room for Santa 30
  // Others that are easily made.
  infinity_4800,
  tie_smaller_row,
  left_before_down,
  ignores_stunned,  // Rudolph passes over a stunned Santa if there is another
  manhattan,        // the target is the nearest in steps
  stun_short,
  stun_not_renewed,
  stun_only_by_rudolph,
  push_stuns,
  push_wakes,
  push_uses_up_step,
  push_by_power,
  push_not_diagonal,
  no_second_choice,  // a Santa whose best cell is taken stays
  out_scores_turn,   // a Santa gets the point for the turn in which he leaves
  out_loses_power,   // a hit that throws a Santa out scores nothing
  lands_from_own_cell,
  stops_at_999,
  board_49,  // the last row of the largest board is off it
};

constexpr bool makes(Mistake mistake) { return mistake == MISTAKE; }

struct Santa {
  int row = 0;
  int column = 0;
  int score = 0;
  int wakes = 0;  // the first turn in which he walks again
  bool out = false;
};

int size, turns, count, rudolph_power, santa_power, rudolph_row, rudolph_column, turn;
std::array<Santa, makes(array_short) ? 30 : 31> santas;  // by id
std::array<int, 30> walking_order;

int read_number() {
  int number = 0;
  if (std::scanf("%d", &number) != 1) std::exit(1);
  return number;
}

bool inside(int row, int column) {
  return row >= 1 && column >= 1 && row <= size && column <= size && !(makes(board_49) && row == 50);
}

int distance(int row, int column) {
  return (row - rudolph_row) * (row - rudolph_row) + (column - rudolph_column) * (column - rudolph_column);
}

int santa_at(int row, int column, int except = 0) {
  for (int id = 1; id <= count; ++id) {
    if (id != except && !santas[id].out && santas[id].row == row && santas[id].column == column) return id;
  }
  return 0;
}

void push(int id, int down, int right);

void land(int id, int row, int column, int down, int right, bool pushed) {
  Santa& santa = santas[id];
  if (!inside(row, column)) {
    santa.out = !(pushed && makes(chain_out));
    if (makes(out_scores_turn)) ++santa.score;
    return;
  }
  const int other = santa_at(row, column, makes(bounce_in_place) ? 0 : id);
  santa.row = row;
  santa.column = column;
  if (other != 0) push(other, down, right);
}

void push(int id, int down, int right) {
  Santa& santa = santas[id];
  if (makes(push_stuns)) santa.wakes = turn + 2;
  if (makes(push_wakes)) santa.wakes = 0;
  if (makes(push_uses_up_step) && santa.wakes <= turn) santa.wakes = turn + 1;
  if (makes(push_not_diagonal) && down != 0) right = 0;
  int cells = makes(push_by_power) ? rudolph_power : 1;
  while (makes(chain_jumps) && santa_at(santa.row + down * cells, santa.column + right * cells) != 0) ++cells;
  land(id, santa.row + down * cells, santa.column + right * cells, down, right, true);
}

void hit(int id, int down, int right, bool by_rudolph) {
  Santa& santa = santas[id];
  const int power = by_rudolph ? rudolph_power : santa_power;
  const bool stunned = turn < santa.wakes;
  if (stunned && makes(stun_adds)) {
    santa.wakes += 2;
  } else if (!(stunned && makes(stun_not_renewed)) && (by_rudolph || !makes(stun_only_by_rudolph))) {
    santa.wakes = turn + (makes(stun_short) ? 1 : 2);
  }
  const int row = (makes(lands_from_own_cell) ? santa.row : rudolph_row) + down * power;
  const int column = (makes(lands_from_own_cell) ? santa.column : rudolph_column) + right * power;
  if (inside(row, column) || !makes(out_loses_power)) santa.score += power;
  land(id, row, column, down, right, false);
}

int infinity() {
  if (makes(infinity_100)) return 100;
  if (makes(infinity_2500)) return 2500;
  if (makes(infinity_4800)) return 4800;
  return makes(infinity_n_squared) ? size * size : 1'000'000;
}

bool wins_tie(const Santa& santa, const Santa& best) {
  if (santa.row != best.row) return (santa.row > best.row) != makes(tie_smaller_row);
  return santa.column > best.column || makes(tie_by_id);
}

void charge() {
  int target = -1;
  int least = infinity();
  for (int id = 1; id <= count; ++id) {
    const Santa& santa = santas[id];
    int far = distance(santa.row, santa.column);
    if (makes(manhattan)) far = std::abs(santa.row - rudolph_row) + std::abs(santa.column - rudolph_column);
    if (makes(ignores_stunned) && turn < santa.wakes) far += 10'000;
    if (santa.out || far > least || (far == least && (target < 0 || !wins_tie(santa, santas[target])))) continue;
    target = id;
    least = far;
  }
  const Santa& aim = santas.at(target);
  const int down = (aim.row > rudolph_row) - (aim.row < rudolph_row);
  const int right = (aim.column > rudolph_column) - (aim.column < rudolph_column);
  rudolph_row += down;
  rudolph_column += right;
  if (const int id = santa_at(rudolph_row, rudolph_column); id != 0 && least > 0) hit(id, down, right, true);
}

void walk(int id) {
  constexpr std::array<int, 4> kDown{-1, 0, 1, 0};
  constexpr std::array<int, 4> kRight{0, 1, 0, -1};
  constexpr auto kPreferred = makes(down_first)         ? std::array{0, 2, 1, 3}
                              : makes(left_before_down) ? std::array{0, 1, 3, 2}
                                                        : std::array{0, 1, 2, 3};
  Santa& santa = santas[id];
  int best = -1;
  int least = 1'000'000;
  for (const int way : kPreferred) {
    const int row = santa.row + kDown[way];
    const int column = santa.column + kRight[way];
    if (!inside(row, column) || distance(row, column) >= least) continue;
    if (santa_at(row, column) != 0 && !makes(no_second_choice)) continue;
    best = way;
    least = distance(row, column);
  }
  if (best < 0 && !makes(boxed_in_crash)) return;
  const int row = santa.row + kDown.at(best);
  const int column = santa.column + kRight.at(best);
  if ((least >= distance(santa.row, santa.column) && !makes(steps_away)) || santa_at(row, column) != 0) return;
  if (least == 0) return hit(id, -kDown[best], -kRight[best], false);
  santa.row = row;
  santa.column = column;
}

bool anyone_left() {
  for (int id = 1; id <= count; ++id) {
    if (!santas[id].out) return true;
  }
  return false;
}

}  // namespace

int main() {
  for (int* number : {&size, &turns, &count, &rudolph_power, &santa_power, &rudolph_row, &rudolph_column}) {
    *number = read_number();
  }
  for (int i = 0; i < count; ++i) {
    const int id = read_number();
    santas.at(id) = {read_number(), read_number()};
    walking_order[i] = makes(input_order) ? id : i + 1;
  }
  if (makes(stops_at_999) && turns == 1000) turns = 999;

  for (turn = 1; turn <= turns && (anyone_left() || makes(plays_on)); ++turn) {
    charge();
    for (int i = 0; i < count; ++i) {
      const int id = walking_order[i];
      if (!santas[id].out && turn >= santas[id].wakes) walk(id);
    }
    for (int id = 1; id <= count; ++id) santas[id].score += santas[id].out ? 0 : 1;
  }
  for (int id = 1; id <= count; ++id) std::printf("%d%c", santas[id].score, id < count ? ' ' : '\n');
}
