#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "core/sim/geometry.hpp"
#include "core/sim/rulebook.hpp"
#include "gridrun/rudolph.hpp"

namespace gridrun::rudolph {

struct Santa {
  Point at;  // his last cell, once he is out
  int score = 0;
  int stunned_through = 0;  // the last turn in which he does not walk
  int out_in_turn = 0;
  // No right rule looks at these: his last step, and the cell beyond the edge that a push took him to.
  int stepped_in_turn = 0;
  Point stepped_from;
  std::optional<Point> pushed_out_to;

  [[nodiscard]] bool out() const { return out_in_turn != 0; }

  friend bool operator==(const Santa&, const Santa&) = default;
};

/// Visits a set of Santas, which has a bit for each, by id.
void for_each_in(std::uint32_t santas, auto visit) {
  for (; santas != 0; santas &= santas - 1) visit(std::countr_zero(santas));
}

/// The reference's state: all that a rule may look at.
class Position : public CrashFlag {
 public:
  explicit Position(const Setup& start)
      : setup(start),
        rudolph(start.rudolph),
        santas(start.santa_count),
        board_(index_of({start.size, start.size}) + 1),
        on_board_((1U << start.santa_count) - 1) {
    for (int santa = 0; santa < setup.santa_count; ++santa) {
      santas[santa].at = setup.santas[santa];
      mark(santa, setup.santas[santa]);
    }
  }

  [[nodiscard]] bool on_board(Point cell) const { return gridrun::on_board(cell, setup.size); }
  [[nodiscard]] int distance(Point cell) const { return squared_distance(cell, rudolph); }
  [[nodiscard]] bool stunned(int santa) const { return turn <= santas[santa].stunned_through; }

  [[nodiscard]] bool all_out() const { return on_board_ == 0; }

  [[nodiscard]] std::uint32_t santas_on_board() const { return on_board_; }

  /// The Santa on the board with the least `measure`, then the largest row, and then the largest column.
  [[nodiscard]] int nearest(auto measure) const {
    // As the digits of one number, since the least of some numbers is found without a branch.
    constexpr unsigned kBase = 64;
    unsigned least = -kBase;
    for_each_in(on_board_, [&](int santa) {
      const Point at = santas[santa].at;
      least = std::min(least, ((measure(santa) + 1) * kBase * kBase - (at.row * kBase + at.column)) * kBase + santa);
    });
    return static_cast<int>(least % kBase);
  }

  /// Whether a Santa is in this cell of the board.
  [[nodiscard]] bool is_taken(Point cell) const { return (board_[index_of(cell)] & on_board_) != 0; }

  /// A mistake may leave several in one cell. It is then the first by id.
  [[nodiscard]] std::optional<int> santa_at(Point cell, std::optional<int> except = {}) const {
    const std::uint32_t there = on_board(cell) ? board_[index_of(cell)] & on_board_ & ~(except ? 1U << *except : 0) : 0;
    return there == 0 ? std::nullopt : std::optional(std::countr_zero(there));
  }

  /// Whether any Santa is marked in this cell of the board, counting one who went out from it.
  [[nodiscard]] bool is_marked(Point cell) const { return board_[index_of(cell)] != 0; }

  void mark(int santa, Point cell) { board_[index_of(cell)] |= 1U << santa; }
  void unmark(int santa, Point cell) { board_[index_of(cell)] &= ~(1U << santa); }

  void take_out(int santa) {
    santas[santa].out_in_turn = turn;
    on_board_ &= ~(1U << santa);
  }

  Setup setup;
  int turn = 0;
  Point rudolph;
  std::vector<Santa> santas;

 private:
  [[nodiscard]] int index_of(Point cell) const { return (cell.row - 1) * setup.size + cell.column - 1; }

  std::vector<std::uint32_t> board_;  // a bit for each Santa in the cell
  std::uint32_t on_board_;            // a bit for each Santa who is not out
};

// What happens in a turn. Each event is announced just before it takes effect.

struct Charge {
  int target = 0;
  Point to;
};

/// A step onto Rudolph's cell is followed by a Hit, and the Santa flies from where he stood.
struct Step {
  int santa = 0;
  Point to;
};

struct Stay {
  int santa = 0;
};

/// A stunned Santa misses his step.
struct Rest {
  int santa = 0;
};

/// A Santa's flight after a hit, or his push by another.
struct Flight {
  int santa = 0;
  Point to;  // may be off the board
  Point direction;
  bool pushed = false;

  friend bool operator==(const Flight&, const Flight&) = default;
};

struct Hit {
  int santa = 0;
  bool by_rudolph = false;
  Point direction;
  int power = 0;
  Point to;  // may be off the board
};

struct Push {
  int santa = 0;
  int by = 0;
  Point to;  // may be off the board
};

struct Out {
  int santa = 0;
  bool pushed = false;
};

/// Only under a mistake: the Santa is still in the cell that he should have left.
struct Held {
  int santa = 0;
};

using Event = std::variant<Charge, Step, Stay, Rest, Hit, Push, Out, Held>;
using EventSink = std::function<void(const Position&, const Event&)>;

}  // namespace gridrun::rudolph
