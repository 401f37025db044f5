#pragma once

#include <list>
#include <optional>
#include <vector>

#include "bench/rudolph/calls.hpp"

namespace gridrun::rudolph {

/// The control: the puzzle as it is usually solved, with objects, priority queues and a linked list in each cell.
class Textbook {
 public:
  static Textbook start(const Setup& setup) { return Textbook(setup); }
  static Textbook before_priority(const CallState& before) { return Textbook(before.board); }
  static Textbook before_collision(const CallState& before) { return Textbook(before.board); }

  static void play(Textbook& game, int turns);
  static int priority(Textbook& game, const CallState& before);
  static void collide(Textbook& game, const CallState& before) {
    game.hit(before.victim, before.direction, before.power);
  }

  static bench::Snapshot snapshot(const Textbook& game);

 private:
  struct Santa {
    Point at;
    int score = 0;
    int wakes_in_turn = 0;
    bool out = false;
  };

  explicit Textbook(const Setup& setup);

  [[nodiscard]] Point choose_target() const;
  [[nodiscard]] std::optional<Point> choose_step(const Santa& santa) const;
  void play_turn();
  void hit(int id, Point direction, int power);
  void move(int id, Point to, Point direction);

  int size_;
  int rudolph_power_;
  int santa_power_;
  int turn_ = 0;
  Point rudolph_;
  std::vector<Santa> santas_;
  std::vector<std::vector<std::list<int>>> board_;
};

}  // namespace gridrun::rudolph
