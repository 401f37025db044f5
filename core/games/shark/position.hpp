#pragma once

#include <climits>
#include <functional>
#include <span>
#include <variant>
#include <vector>

#include "core/games/shark/directions.hpp"
#include "core/sim/rulebook.hpp"

namespace gridrun::shark {

struct SharkPosition {
  Point at;
  int facing = 0;
  bool out = false;
};

/// The last that was left on a cell. The default is none.
struct Scent {
  int owner = -1;
  int blocks_through = 0;  // the last second whose moves it blocks

  friend bool operator==(Scent, Scent) = default;
};

/// The reference's state: all that a rule may look at.
class Position : public CrashFlag {
 public:
  /// Before any scent is left.
  Position(const Setup& start, int last) : setup(start), last_second(last), scents_(cell_count(), kEdge) {
    for (int row = 1; row <= setup.size; ++row) std::fill_n(&scent({row, 1}), setup.size, Scent());
    for (int shark = 0; shark < setup.shark_count; ++shark) {
      sharks.push_back({.at = setup.sharks[shark].at(), .facing = setup.sharks[shark].facing});
      remaining.push_back(shark);
    }
  }

  [[nodiscard]] bool on_board(Point cell) const { return gridrun::on_board(cell, setup.size); }
  [[nodiscard]] Point neighbour(int shark, int direction) const { return sharks[shark].at + kSteps[direction]; }

  /// The shark's priorities for the way that it faces.
  [[nodiscard]] const Order& order(int shark) const {
    return kOrders[setup.sharks[shark].priorities[sharks[shark].facing]];
  }

  // The cells just off the board are counted too. Each has a scent of nobody's that never fades.
  [[nodiscard]] int cell_count() const { return (setup.size + 2) * (setup.size + 2); }
  [[nodiscard]] int index_of(Point cell) const { return cell.row * (setup.size + 2) + cell.column; }
  [[nodiscard]] const Scent& scent(Point cell) const { return scents_[index_of(cell)]; }
  Scent& scent(Point cell) { return scents_[index_of(cell)]; }

  /// As the present second's moves find it.
  [[nodiscard]] bool is_free(Point cell) const { return scent(cell).blocks_through < turn; }
  [[nodiscard]] bool is_own(Point cell, int shark) const { return scent(cell).owner == shark; }

  Setup setup;
  int last_second;  // at which an ending counts, by the judge
  int turn = 0;     // the second that is being played, or was played last
  std::vector<SharkPosition> sharks;
  std::vector<int> remaining;  // those that are not out, by id

 private:
  static constexpr Scent kEdge{.blocks_through = INT_MAX};

  std::vector<Scent> scents_;
};

// What happens in a second. Each event is announced just before it takes effect.

/// In place of a direction. Only under a mistake does a shark not move.
inline constexpr int kNoMove = -1;

struct Move {
  int shark = 0;
  int direction = 0;
};

struct Collision {
  int winner = 0;
  std::span<const int> losers;
};

using Event = std::variant<Move, Collision>;
using EventSink = std::function<void(const Position&, const Event&)>;

}  // namespace gridrun::shark
