#include "bench/rudolph/benched.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/games/rudolph/generator.hpp"

namespace gridrun::rudolph {
namespace {

Setup board_of(Setup setup, const Position& game) {
  setup.rudolph = game.rudolph;
  std::ranges::transform(game.santas, setup.santas.begin(),
                         [](const Santa& santa) { return santa.out() ? Point{} : santa.at; });
  return setup;
}

bench::Snapshot snapshot_of(const Setup& board, const std::vector<int>& scores = {}) {
  bench::Snapshot snapshot{board.rudolph.row, board.rudolph.column};
  for (int santa = 0; santa < board.santa_count; ++santa)
    add_to_snapshot(snapshot, board.santas[santa], scores.empty() ? 0 : scores[santa]);
  return snapshot;
}

/// A turn's walk without its hits, which are the collision step's: a Santa who would walk into Rudolph rests.
Call walk_without_hits(const Setup& start, std::uint32_t awake) {
  Call call{.before = {start}};
  Setup board = start;
  for (int santa = 0; santa < board.santa_count; ++santa) {
    Point& at = board.santas[santa];
    if ((awake >> santa & 1U) == 0 || squared_distance(at, board.rudolph) == 1) continue;
    Point best = at;
    for (const Point step : kSantaSteps) {
      const bool nearer = squared_distance(at + step, board.rudolph) < squared_distance(best, board.rudolph);
      if (nearer && std::ranges::count(board.santas, at + step) == 0) best = at + step;
    }
    at = best;
    call.before.walkers |= 1U << santa;
  }
  call.calls = std::popcount(call.before.walkers);
  call.after = snapshot_of(board);
  return call;
}

/// Follows a turn's events, so as to know the board before and after each step.
class EventFollower {
 public:
  EventFollower(const Setup& board, Recording& recording) : board_(board), recording_(recording) {}

  void operator()(const Charge& charge) {
    recording_.priority.push_back({.before = {board_}});
    board_.rudolph = charge.to;
    recording_.priority.back().after = snapshot_of(board_);
  }
  void operator()(const Step& step) {
    note_walker(step.santa);
    if (step.to != board_.rudolph) board_.santas[step.santa] = step.to;
  }
  void operator()(const Stay& stay) { note_walker(stay.santa); }
  void operator()(const Rest& /*rest*/) {}
  void operator()(const Held& /*held*/) {}
  void operator()(const Hit& hit) {
    recording_.collision.push_back({.before = {board_, 0, hit.santa, hit.direction, hit.power}});
    move(hit.santa, hit.to);
  }
  void operator()(const Push& push) { move(push.santa, push.to); }
  void operator()(const Out& out) { move(out.santa, {}); }

  void finish() { recording_.move.push_back(walk_without_hits(awake_ != 0 ? before_walk_ : board_, awake_)); }

 private:
  void note_walker(int santa) {
    if (awake_ == 0) before_walk_ = board_;
    awake_ |= 1U << santa;
  }

  void move(int santa, Point to) {
    board_.santas[santa] = to;
    recording_.collision.back().after = snapshot_of(board_);
  }

  Setup board_;
  Setup before_walk_;
  std::uint32_t awake_ = 0;
  Recording& recording_;
};

}  // namespace

Setup Benched::random_setup(Rng& rng, bench::Size size) {
  const int strongest = std::min(4, size.board / 3);
  return rudolph::random_setup(
      rng, {size.board, kMaxTurns, size.pieces, rng.between(1, strongest), rng.between(1, strongest)});
}

int Benched::pieces(const Reference& reference) {
  return static_cast<int>(std::ranges::count(reference.position().santas, false, &Santa::out));
}

bench::Snapshot Benched::snapshot(const Setup& setup, const Reference& reference) {
  return snapshot_of(board_of(setup, reference.position()), reference.answer().scores);
}

std::string Benched::field_at(int place) {
  constexpr std::array kFields{"row", "column", "score"};
  if (place < 2) return fmt::format("Rudolph's {}", kFields[place]);
  return fmt::format("Santa {}'s {}", (place - 2) / 3 + 1, kFields[(place - 2) % 3]);
}

void Benched::play_and_record(const Setup& setup, Reference& reference, Recording& recording) {
  EventFollower follower(board_of(setup, reference.position()), recording);
  reference.play_turn([&](const Position& /*game*/, const Event& event) { std::visit(follower, event); });
  follower.finish();
}

}  // namespace gridrun::rudolph
