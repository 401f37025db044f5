#include "bench/rudolph/script.hpp"

#include <bit>

#include "core/rudolph/generate.hpp"

namespace gridrun::rudolph {
namespace {

Setup board_of(Setup setup, const Reference& reference) {
  setup.rudolph = reference.rudolph();
  std::ranges::transform(reference.santas(), setup.santas.begin(),
                         [](const Reference::Santa& santa) { return santa.out ? Point{} : santa.at; });
  return setup;
}

bench::Picture picture_of(const Setup& board, const Scores& scores) {
  bench::Picture picture{board.rudolph.row, board.rudolph.column};
  for (int santa = 0; santa < board.santa_count; ++santa) add_to_picture(picture, board.santas[santa], scores[santa]);
  return picture;
}

/// Follows a turn's events, so as to know the board before and after each hit.
class Follower {
 public:
  Follower(const Setup& board, std::vector<bench::RecordedCall<Moment>>& hits) : board_(board), hits_(hits) {}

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
    hits_.push_back({.before = {board_, 0, hit.santa, step_towards(hit.from, hit.to), hit.power}});
    move(hit.santa, hit.to);
  }
  void operator()(const Push& push) { move(push.santa, push.to); }
  void operator()(const Out& out) { move(out.santa, {}); }

  Point target;
  std::uint32_t walkers = 0;

 private:
  void move(int santa, Point to) {
    board_.santas[santa] = to;
    hits_.back().after = picture_of(board_, {});
  }

  Setup board_;
  std::vector<bench::RecordedCall<Moment>>& hits_;
};

}  // namespace

Setup Script::random_setup(Dice& dice, bench::Size size) {
  const int strongest = std::min(4, size.board / 3);
  return rudolph::random_setup(
      dice, {size.board, kMaxTurns, size.pieces, dice.between(1, strongest), dice.between(1, strongest)});
}

int Script::pieces(const Reference& reference) {
  return static_cast<int>(std::ranges::count(reference.santas(), false, &Reference::Santa::out));
}

bench::Picture Script::picture(const Setup& setup, const Reference& reference) {
  return picture_of(board_of(setup, reference), reference.scores());
}

void Script::play_and_record(const Setup& setup, Reference& reference, bench::Recording<Setup, Moment>& recording) {
  const Setup board = board_of(setup, reference);
  Follower follower(board, recording.collision);
  for (const Event& event : reference.play_turn()) std::visit(follower, event);
  recording.priority.push_back({.before = {board, follower.walkers},
                                .calls = 1 + std::popcount(follower.walkers),
                                .result = code_of_target(follower.target),
                                .after = picture_of(board, {})});
}

}  // namespace gridrun::rudolph
