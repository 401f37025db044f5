// A stand-alone solution to Adult Shark that can be made to go wrong in the ways that people do:
//   g++ -DMISTAKE=facing_fixed shark.cpp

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
  stops_at_999,  // a game that ends at second 1000 gives -1
  facing_fixed,
  scent_short,  // lasts k - 1
  scent_forever,
  plays_1001,
  stops_at_100,
  one_by_one,       // a cell that a shark has just gone back to looks free to the later ones
  no_bounds_check,  // while looking for its own scent, which runs past the end of the largest board's arrays
  last_own_scent,   // is taken, not the first
  start_scent_long,
  three_way,         // of three in a cell, only the highest leaves
  loser_owns_scent,  // after a collision
  // Others that are easily made.
  stops_at_998,
  scent_long,
  start_scent_short,
  no_start_scent,
  scent_not_renewed,     // when a shark goes back onto it
  facing_not_on_return,  // the facing is kept when it goes back onto its scent
  own_scent_is_free,
  goes_straight_back,  // to the cell it came from, whatever its priorities
  loser_scent_vanishes,
  highest_id_wins,  // unless shark 1 is there
  one_loss_a_second,
  id_in_a_byte,
  room_for_100,
  board_19,  // the last column of the largest board is off it
};

constexpr bool makes(Mistake mistake) { return mistake == MISTAKE; }

constexpr std::array<int, 5> kDown{0, -1, 1, 0, 0};
constexpr std::array<int, 5> kRight{0, 0, 0, -1, 1};

struct Shark {
  int row = 0;
  int column = 0;
  int facing = 0;
  bool out = false;
  std::array<std::array<int, 4>, 5> priorities{};
};

struct Cell {
  int owner = 0;
  int blocks_through = 0;
};

int size, count, life, second, remaining;
std::array<Shark, makes(id_in_a_byte) ? 256 : makes(room_for_100) ? 101 : 401> sharks;  // by id
std::array<std::array<Cell, 20>, 20> board;

int read_number() {
  int number = 0;
  if (std::scanf("%d", &number) != 1) std::exit(1);
  return number;
}

bool inside(int row, int column) {
  return row >= 0 && column >= 0 && row < size && column < size && !(makes(board_19) && column == 19);
}

bool is_free(int row, int column, int id) {
  const Cell& cell = board[row][column];
  if (cell.owner == 0 || (makes(own_scent_is_free) && cell.owner == id)) return true;
  const Shark& owner = sharks[cell.owner];
  if (makes(loser_scent_vanishes) && owner.out) return true;
  if (makes(one_by_one) && cell.owner < id && !owner.out && owner.row == row && owner.column == column) return true;
  return cell.blocks_through < second && !makes(scent_forever);
}

bool is_own(int row, int column, int id) {
  // Before the start of an array, or in its unused part, there happens to be nothing.
  if (makes(no_bounds_check) && row >= 0 && column >= 0) return board.at(row).at(column).owner == id;
  return inside(row, column) && board[row][column].owner == id;
}

void swim(int id) {
  Shark& shark = sharks[id];
  int free_way = 0;
  int own_way = 0;
  for (const int way : shark.priorities[shark.facing]) {
    const int row = shark.row + kDown[way];
    const int column = shark.column + kRight[way];
    if (free_way == 0 && inside(row, column) && is_free(row, column, id)) free_way = way;
  }
  for (const int way : shark.priorities[shark.facing]) {
    if (free_way != 0 || (own_way != 0 && !makes(last_own_scent))) break;
    if (is_own(shark.row + kDown[way], shark.column + kRight[way], id)) own_way = way;
  }
  if (own_way != 0 && makes(goes_straight_back)) own_way = shark.facing + (shark.facing % 2 == 1 ? 1 : -1);

  const int way = free_way != 0 ? free_way : own_way;
  shark.row += kDown[way];
  shark.column += kRight[way];
  if (way != 0 && !makes(facing_fixed) && !(makes(facing_not_on_return) && free_way == 0)) shark.facing = way;
}

void leave_scent(int id) {
  Cell& cell = board.at(sharks[id].row).at(sharks[id].column);
  if (makes(scent_not_renewed) && cell.owner == id && cell.blocks_through >= second) return;
  int lasts = life + (makes(scent_long) ? 1 : 0) - (makes(scent_short) ? 1 : 0);
  if (second == 0) lasts += (makes(start_scent_long) ? 1 : 0) - (makes(start_scent_short) ? 1 : 0);
  cell = {id, second + lasts};
}

void settle() {
  std::array<std::array<int, 20>, 20> winners{};
  std::array<std::array<int, 20>, 20> last_arrivals{};
  for (int id = 1; id <= count; ++id) {
    if (sharks[id].out) continue;
    int& winner = winners.at(sharks[id].row).at(sharks[id].column);
    if (winner == 0 || (makes(highest_id_wins) && winner != 1)) winner = id;
    last_arrivals[sharks[id].row][sharks[id].column] = id;
    if (winner == id || makes(loser_owns_scent)) leave_scent(id);
  }
  for (int id = 1; id <= count; ++id) {
    Shark& shark = sharks[id];
    if (shark.out || winners[shark.row][shark.column] == id) continue;
    if (makes(three_way) && last_arrivals[shark.row][shark.column] != id) continue;
    shark.out = true;
    --remaining;
    if (makes(one_loss_a_second)) break;
  }
}

int last_second() {
  if (makes(stops_at_100)) return 100;
  if (makes(stops_at_998)) return 998;
  if (makes(stops_at_999)) return 999;
  return makes(plays_1001) ? 1001 : 1000;
}

}  // namespace

int main() {
  size = read_number();
  remaining = count = read_number();
  life = read_number();
  for (int cell = 0; cell < size * size; ++cell) {
    const int id = read_number();
    if (id == 0) continue;
    sharks.at(id) = {cell / size, cell % size};
    if (!makes(no_start_scent)) leave_scent(id);
  }
  for (int id = 1; id <= count; ++id) sharks[id].facing = read_number();
  for (int id = 1; id <= count; ++id) {
    for (int facing = 1; facing <= 4; ++facing) {
      for (int& way : sharks[id].priorities[facing]) way = read_number();
    }
  }

  for (second = 1; second <= last_second(); ++second) {
    for (int id = 1; id <= count; ++id) {
      if (!sharks[id].out) swim(id);
    }
    settle();
    if (remaining == 1) break;
  }
  std::printf("%d\n", remaining == 1 ? second : -1);
}
