#pragma once

#include <list>
#include <span>
#include <vector>

#include "bench/shark/benched.hpp"

namespace gridrun::shark {

/// The control: the puzzle as it is usually solved, with objects, a linked list in each cell, and a priority queue to
/// pick a cell's winner. It keeps when a scent fades and does not count scents down, as the better solutions do.
class Textbook {
 public:
  using Game = Benched;

  static int answer(const Setup& setup);
  static void solve(std::span<const Setup> setups, std::span<Answer> answers) {
    for (std::size_t i = 0; i < setups.size(); ++i) answers[i] = {answer(setups[i])};
  }

  static Textbook start(const Setup& setup);
  static Textbook before_priority(const Call& call);
  static Textbook before_move(const Call& call);
  static Textbook before_collision(const Call& call);

  static void play(Textbook& game, int last_second);
  static void priority(Textbook& game, const Call& /*call*/) { game.choose_cells(); }
  static void move(Textbook& game, const Call& /*call*/) { game.enter_cells(); }
  static void collide(Textbook& game, const Call& /*call*/) { game.remove_losers(); }

  static bench::Snapshot snapshot(const Textbook& game);

 private:
  struct Piece {
    Point at;
    int facing = 0;
    bool out = false;
    std::array<std::array<int, 4>, 4> preferences{};
  };

  struct Cell {
    int owner = -1;
    int blocked_through = 0;
    std::list<int> sharks;
  };

  explicit Textbook(const Setup& setup);

  Cell& cell(Point at) { return board_[at.row][at.column]; }
  int choose_direction(int id);
  void play_turn();
  void choose_cells();
  void enter_cells();
  void remove_losers();

  int size_;
  int scent_life_;
  int second_ = 0;
  bool any_shared_ = false;  // some cell was entered by several in this second
  std::vector<Piece> sharks_;
  std::vector<std::vector<Cell>> board_;
};

}  // namespace gridrun::shark
