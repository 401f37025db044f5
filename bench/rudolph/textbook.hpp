#pragma once

#include <list>
#include <optional>
#include <span>
#include <vector>

#include "bench/rudolph/benched.hpp"

namespace gridrun::rudolph {

/// The control: the puzzle as it is usually solved, with objects, priority queues and a linked list in each cell.
class Textbook {
 public:
  using Game = Benched;

  static std::vector<int> answer(const Setup& setup);
  static void solve(std::span<const Setup> setups, std::span<Answer> answers) {
    for (std::size_t i = 0; i < setups.size(); ++i) answers[i] = {answer(setups[i])};
  }

  static Textbook start(const Setup& setup) { return Textbook(setup); }
  static Textbook before_priority(const Call& call) { return Textbook(call.before.board); }
  static Textbook before_move(const Call& call);
  static Textbook before_collision(const Call& call) { return Textbook(call.before.board); }

  static void play(Textbook& game, int last_turn);
  static void priority(Textbook& game, const Call& /*call*/) { game.charge(); }
  static void move(Textbook& game, const Call& /*call*/) { game.walk(); }
  static void collide(Textbook& game, const Call& call) {
    game.hit(call.before.victim, call.before.direction, call.before.power);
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
  Point charge();
  void walk();
  void hit(int id, Point direction, int power);
  void put(int id, Point to, Point direction);

  int size_;
  int rudolph_power_;
  int santa_power_;
  int turn_ = 0;
  Point rudolph_;
  std::vector<Santa> santas_;
  std::vector<std::vector<std::list<int>>> board_;
};

}  // namespace gridrun::rudolph
