#pragma once

#include <optional>
#include <vector>

#include "core/sim/shark/events.hpp"
#include "core/sim/shark/setup.hpp"

namespace gridrun::shark {

/// The rules of docs/rules.md, written to be read. It is the oracle for the engine, and the source of all events.
class Reference {
 public:
  struct SharkState {
    Point at;
    int facing = 0;
    bool out = false;
  };

  explicit Reference(const Setup& setup, int last_second = kMaxSeconds);

  [[nodiscard]] bool finished() const { return remaining_ == 1 || second_ == last_second_; }

  /// Plays one second, and returns what happened in it, in order.
  const std::vector<Event>& play_turn();

  [[nodiscard]] int turn() const { return second_; }
  [[nodiscard]] const std::vector<SharkState>& sharks() const { return sharks_; }
  [[nodiscard]] int answer() const { return remaining_ == 1 ? second_ : kNever; }

  /// The scent that will block the next second's moves into `cell`.
  [[nodiscard]] std::optional<Scent> scent_at(Point cell) const;

 private:
  void move_sharks(int shark);
  void settle_collisions();
  void leave_scents();

  [[nodiscard]] int index_of(Point cell) const { return (cell.row - 1) * setup_.size + cell.column - 1; }

  Setup setup_;
  int last_second_;
  int second_ = 0;  // the last one completed
  int remaining_;
  std::vector<SharkState> sharks_;
  std::vector<std::optional<Scent>> last_scents_;
  std::vector<Event> events_;
};

}  // namespace gridrun::shark
