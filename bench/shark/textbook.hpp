#pragma once

#include <list>
#include <vector>

#include "bench/shark/calls.hpp"

namespace gridrun::shark {

/// The control: the puzzle as it is usually solved, with objects, a linked list in each cell, and a priority queue to
/// pick a cell's winner. It keeps when a scent fades and does not count scents down, as the better solutions do.
class Textbook {
 public:
  static Textbook start(const Setup& setup);
  static Textbook before_priority(const CallState& before);
  static Textbook before_collision(const CallState& before);

  static void play(Textbook& game, int seconds);
  static int priority(Textbook& game, const CallState& before);
  static void collide(Textbook& game, const CallState& /*before*/) { game.resolve_collisions(); }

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
  void move_sharks();
  void resolve_collisions();

  int size_;
  int scent_life_;
  int second_ = 0;
  std::vector<Piece> sharks_;
  std::vector<std::vector<Cell>> board_;
};

}  // namespace gridrun::shark
