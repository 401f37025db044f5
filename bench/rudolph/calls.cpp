#include "bench/rudolph/calls.hpp"

#include <bit>

#include "core/testgen/rudolph/random.hpp"

namespace gridrun::rudolph {
namespace {

Setup board_of(Setup setup, const Reference& reference) {
  setup.rudolph = reference.position().rudolph;
  std::ranges::transform(reference.position().santas, setup.santas.begin(),
                         [](const Santa& santa) { return santa.out() ? Point{} : santa.at; });
  return setup;
}

bench::Snapshot snapshot_of(const Setup& board, const std::vector<int>& scores) {
  bench::Snapshot snapshot{board.rudolph.row, board.rudolph.column};
  for (int santa = 0; santa < board.santa_count; ++santa)
    add_to_snapshot(snapshot, board.santas[santa], scores.empty() ? 0 : scores[santa]);
  return snapshot;
}

/// Follows a turn's events, so as to know the board before and after each hit.
class EventFollower {
 public:
  EventFollower(const Setup& board, std::vector<bench::RecordedCall<CallState>>& hits) : board_(board), hits_(hits) {}

  void operator()(const Charge& charge) {
    target = board_.santas[charge.target];
    board_.rudolph = charge.to;
  }
  void operator()(const Step& step) {
    walkers |= 1U << step.santa;
    if (step.to != board_.rudolph) board_.santas[step.santa] = step.to;
  }
  void operator()(const Stay& stay) { walkers |= 1U << stay.santa; }
  void operator()(const Rest& /*rest*/) {}
  void operator()(const Hit& hit) {
    hits_.push_back({.before = {board_, 0, hit.santa, hit.direction, hit.power}});
    move(hit.santa, hit.to);
  }
  void operator()(const Push& push) { move(push.santa, push.to); }
  void operator()(const Out& out) { move(out.santa, {}); }

  Point target;
  std::uint32_t walkers = 0;

 private:
  void move(int santa, Point to) {
    board_.santas[santa] = to;
    hits_.back().after = snapshot_of(board_, {});
  }

  Setup board_;
  std::vector<bench::RecordedCall<CallState>>& hits_;
};

}  // namespace

Setup CallRecorder::random_setup(Rng& rng, bench::Size size) {
  const int strongest = std::min(4, size.board / 3);
  return rudolph::random_setup(
      rng, {size.board, kMaxTurns, size.pieces, rng.between(1, strongest), rng.between(1, strongest)});
}

int CallRecorder::pieces(const Reference& reference) {
  return static_cast<int>(std::ranges::count(reference.position().santas, false, &Santa::out));
}

bench::Snapshot CallRecorder::snapshot(const Setup& setup, const Reference& reference) {
  return snapshot_of(board_of(setup, reference), reference.answer().scores);
}

void CallRecorder::play_and_record(const Setup& setup, Reference& reference,
                                   bench::Recording<Setup, CallState>& recording) {
  const Setup board = board_of(setup, reference);
  EventFollower follower(board, recording.collision);
  reference.play_turn([&](const Position& /*game*/, const Event& event) { std::visit(follower, event); });
  recording.priority.push_back({.before = {board, follower.walkers},
                                .calls = 1 + std::popcount(follower.walkers),
                                .result = code_of_target(follower.target),
                                .after = snapshot_of(board, {})});
}

}  // namespace gridrun::rudolph
