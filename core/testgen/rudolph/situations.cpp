#include <algorithm>
#include <span>

#include "core/rudolph/game.hpp"
#include "core/sim/rudolph/reference.hpp"

namespace gridrun::rudolph {
namespace {

/// Watches the events of one turn.
class SituationFinder {
 public:
  explicit SituationFinder(Situations& reached) : reached_(reached) {}

  void operator()(const Charge& charge) {
    note(kTargetTieRow, charge.decider == Decider::kRow);
    note(kTargetTieColumn, charge.decider == Decider::kColumn);
    note(kTargetStunned, charge.target_stunned);
    note(kTargetFar, charge.distance > kMaxSize * kMaxSize);
    note(kTargetFarthest, charge.distance == squared_distance({1, 1}, {kMaxSize, kMaxSize}));
  }

  void operator()(const Step& step) {
    note(kStepTie, step.tie);
    note(kStepSecondBest, step.second_best);
    note(kStepIntoVacated, std::ranges::count(vacated_, step.to) > 0);
    note(kPushedThenSteps, pushed_[step.santa]);
    vacated_.push_back(step.from);
  }

  void operator()(const Stay& stay) {
    note(kStays, true);
    note(kBoxedIn, stay.boxed_in);
  }

  void operator()(const Rest& /*rest*/) {}

  void operator()(const Hit& hit) {
    hit_ = hit;
    pushes_ = 0;
    note(hit.by_rudolph ? kRudolphHits : kSantaHits, true);
    note(kDiagonalHit, is_diagonal());
    note(kBounceInPlace, !hit.by_rudolph && hit.power == 1);
    note(kHitWhileStunned, hit.was_stunned);
    note(kFliesOver, hit.flies_over);
  }

  void operator()(const Push& push) {
    pushed_[push.santa] = true;
    note(kChain, true);
    note(kLongChain, ++pushes_ >= 2);
    note(kDiagonalChain, is_diagonal());
    note(kBounceChain, !hit_.by_rudolph);
    note(kPushedWhileStunned, push.stunned);
  }

  void operator()(const Out& out) {
    note(out.pushed ? kChainOut : kKnockedOut, true);
    note(kBouncesOut, !out.pushed && !hit_.by_rudolph);
  }

 private:
  void note(Situation situation, bool reached) { reached_[situation] = reached_[situation] || reached; }
  [[nodiscard]] bool is_diagonal() const { return hit_.from.row != hit_.to.row && hit_.from.column != hit_.to.column; }

  Situations& reached_;
  Hit hit_;  // the latest
  int pushes_ = 0;
  std::vector<Point> vacated_;
  std::array<bool, kMaxSantas> pushed_{};
};

}  // namespace

Situations Game::situations(const Setup& setup) {
  Situations reached;
  Reference reference(setup);
  while (!reference.finished()) {
    SituationFinder finder(reached);
    for (const Event& event : reference.play_turn()) std::visit(finder, event);
  }
  reached[kAllOutEarly] = reference.turn() < setup.turns;
  reached[kIdsShuffled] = !std::ranges::is_sorted(std::span(setup.listed).first(setup.santa_count));
  reached[kOneSanta] = setup.santa_count == 1;
  reached[kGreatestPower] = (setup.rudolph_power == setup.size && reached[kRudolphHits]) ||
                            (setup.santa_power == setup.size && reached[kSantaHits]);
  reached[kSmallestBoard] = setup.size == kMinSize;
  reached[kLargestBoard] = setup.size == kMaxSize;
  reached[kMostSantas] = setup.santa_count == kMaxSantas;
  reached[kMostTurns] = reference.turn() == kMaxTurns;
  return reached;
}

}  // namespace gridrun::rudolph
