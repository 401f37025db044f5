#pragma once

// Holds a layout to the reference, and says where it first differs.

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

#include "bench/recording.hpp"
#include "core/sim/rng.hpp"
#include "gridrun/parse.hpp"

namespace gridrun::bench {

/// A layout has not done what the reference did.
class Mismatch : public std::runtime_error {
 public:
  explicit Mismatch(const std::string& what, std::string shown_by = {})
      : std::runtime_error(what), input(std::move(shown_by)) {}

  std::string input;
};

template <class Game>
class Checker {
 public:
  using Setup = typename Game::Setup;
  /// Starts a game on the layout. The result plays it through a turn, and gives its snapshot.
  using Start = std::function<std::function<Snapshot(int turn)>(const Setup&)>;

  /// `start` is empty for a layout that cannot play one game alone.
  Checker(std::string layout, Start start) : layout_(std::move(layout)), start_(std::move(start)) {}

  /// Turn by turn and from the smallest size, so that a fault is met in an input that can be followed by hand, and
  /// before it has led to a crash.
  void check_small_games() {
    constexpr int kGamesOfEachSize = 8;
    constexpr int kTurns = 40;
    if (std::exchange(checked_, true)) return;
    Rng rng(1);
    for (const Size size : Game::kSizes) {
      for (int i = 0; i < kGamesOfEachSize; ++i) check_each_turn(Game::random_setup(rng, size), kTurns);
    }
  }

  /// Throws Mismatch unless the two agree. `step` is empty if the whole turn was played.
  void expect(const Snapshot& own, const Snapshot& right, const Setup& setup, int turn,
              std::string_view step = {}) const {
    const std::string difference = first_difference(own, right);
    if (difference.empty()) return;
    check_each_turn(setup, turn);
    fail(setup,
         step.empty() ? fmt::format("after turn {}", turn) : fmt::format("after the {} step of turn {}", step, turn),
         difference);
  }

  void expect(const typename Game::Answer& own, const typename Game::Answer& right, const Setup& setup) const {
    if (own == right) return;
    check_each_turn(setup, std::numeric_limits<int>::max());
    fail(setup, "at the end", fmt::format("the answer is {}, not {}", to_string(own), to_string(right)));
  }

 private:
  static std::string first_difference(const Snapshot& own, const Snapshot& right) {
    if (own.size() != right.size()) return fmt::format("its snapshot has {} numbers, not {}", own.size(), right.size());
    for (int place = 0; place < std::ssize(own); ++place) {
      if (own[place] != right[place] && own[place] != kNotKept)
        return fmt::format("{} is {}, not {}", Game::field_at(place), own[place], right[place]);
    }
    return {};
  }

  void check_each_turn(const Setup& setup, int last_turn) const {
    if (!start_ || !Game::has_turns(setup)) return;
    const std::function<Snapshot(int)> play_through = start_(setup);
    for (typename Game::Reference reference(setup); !reference.finished() && reference.turn() < last_turn;) {
      reference.play_turn();
      const std::string difference = first_difference(play_through(reference.turn()), Game::snapshot(setup, reference));
      if (!difference.empty()) fail(setup, fmt::format("after turn {}", reference.turn()), difference);
    }
  }

  [[noreturn]] void fail(const Setup& setup, const std::string& when, const std::string& difference) const {
    throw Mismatch(fmt::format("{} differs from the reference in {}, {}: {}", layout_, Game::kName, when, difference),
                   to_string(setup));
  }

  std::string layout_;
  Start start_;
  bool checked_ = false;
};

}  // namespace gridrun::bench
