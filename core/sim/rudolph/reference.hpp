#pragma once

#include <optional>
#include <vector>

#include "core/sim/rudolph/events.hpp"
#include "core/sim/rudolph/setup.hpp"

namespace gridrun::rudolph {

/// The rules of docs/rules.md, written to be read. It is the oracle for the engine, and the source of all events.
class Reference {
 public:
  struct Santa {
    Point at;
    int score = 0;
    int stunned_through = 0;  // the last turn in which he does not walk
    bool out = false;
  };

  explicit Reference(const Setup& setup);

  [[nodiscard]] bool finished() const;

  /// Plays one turn, and returns what happened in it, in order.
  const std::vector<Event>& play_turn();

  [[nodiscard]] int turn() const { return turn_; }
  [[nodiscard]] Point rudolph() const { return rudolph_; }
  [[nodiscard]] const std::vector<Santa>& santas() const { return santas_; }
  [[nodiscard]] Scores scores() const;

 private:
  void charge();
  void walk(int santa);
  void hit(int santa, Point direction, bool by_rudolph);
  void land(int santa, Point cell, Point direction, bool pushed);

  [[nodiscard]] std::optional<int> santa_at(Point cell, std::optional<int> except = {}) const;
  [[nodiscard]] bool stunned(int santa) const { return turn_ <= santas_[santa].stunned_through; }
  [[nodiscard]] int distance(Point cell) const { return squared_distance(cell, rudolph_); }

  Setup setup_;
  int turn_ = 0;
  Point rudolph_;
  std::vector<Santa> santas_;
  std::vector<Event> events_;
};

}  // namespace gridrun::rudolph
