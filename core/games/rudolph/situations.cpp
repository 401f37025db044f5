#include "core/games/rudolph/situations.hpp"

#include <algorithm>
#include <span>

#include "core/games/rudolph/definition.hpp"
#include "core/games/rudolph/reference.hpp"

namespace gridrun::rudolph {
namespace {

/// Finds the situations in the events of one turn.
class SituationFinder {
 public:
  explicit SituationFinder(Situations& reached) : reached_(reached) {}

  void on(const Position& game, const Charge& charge) {
    const Point aim = game.santas[charge.target].at;
    const int distance = game.distance(aim);
    bool tied = false;
    bool tied_in_row = false;
    for (const Santa& other : game.santas) {
      if (other.out() || other.at == aim || game.distance(other.at) != distance) continue;
      tied = true;
      tied_in_row = tied_in_row || other.at.row == aim.row;
    }
    note(kTargetTieRow, tied && !tied_in_row);
    note(kTargetTieColumn, tied_in_row);
    note(kTargetStunned, game.stunned(charge.target));
    note(kTargetBeyondNSquared, distance >= game.setup.size * game.setup.size);
    note(kTargetFar, distance > kMaxSize * kMaxSize);
    note(kTargetFarthest, distance == squared_distance({1, 1}, {kMaxSize, kMaxSize}));
  }

  void on(const Position& game, const Step& step) {
    const Point from = game.santas[step.santa].at;
    for (const Point direction : kSantaSteps) {
      const Point other = from + direction;
      if (other == step.to || !game.on_board(other)) continue;
      const bool taken = game.santa_at(other).has_value();
      note(kStepTie, !taken && game.distance(other) == game.distance(step.to));
      note(kStepSecondBest, taken && game.distance(other) < game.distance(step.to));
    }
    note(kStepIntoVacated, std::ranges::count(vacated_, step.to) > 0);
    note(kStepWhereOneWentOut, game.is_marked(step.to) && !game.is_taken(step.to));
    note(kPushedThenSteps, pushed_[step.santa]);
    vacated_.push_back(from);
  }

  void on(const Position& game, const Stay& stay) {
    const auto is_closed = [&](Point direction) {
      const Point cell = game.santas[stay.santa].at + direction;
      return !game.on_board(cell) || game.santa_at(cell);
    };
    note(kStays, true);
    note(kBoxedIn, std::ranges::all_of(kSantaSteps, is_closed));
  }

  void on(const Position& /*game*/, const Rest& /*rest*/) {}
  void on(const Position& /*game*/, const Held& /*held*/) {}

  void on(const Position& game, const Hit& hit) {
    hit_ = hit;
    pushes_ = 0;
    note(hit.by_rudolph ? kRudolphHits : kSantaHits, true);
    note(kDiagonalHit, is_diagonal());
    note(kBounceInPlace, !hit.by_rudolph && hit.power == 1);
    note(kHitWhileStunned, game.stunned(hit.santa));
    for (int cells = 1; cells < hit.power; ++cells) {
      note(kFliesOver, game.santa_at(game.rudolph + hit.direction * cells, /*except=*/hit.santa).has_value());
    }
  }

  void on(const Position& game, const Push& push) {
    pushed_[push.santa] = true;
    note(kChain, true);
    note(kLongChain, ++pushes_ >= 2);
    note(kDiagonalChain, is_diagonal());
    note(kBounceChain, !hit_.by_rudolph);
    note(kPushedWhileStunned, game.stunned(push.santa));
  }

  void on(const Position& /*game*/, const Out& out) {
    note(out.pushed ? kChainOut : kKnockedOut, true);
    note(kBouncesOut, !out.pushed && !hit_.by_rudolph);
  }

 private:
  void note(Situation situation, bool reached) { reached_[situation] = reached_[situation] || reached; }
  [[nodiscard]] bool is_diagonal() const { return hit_.direction.row != 0 && hit_.direction.column != 0; }

  Situations& reached_;
  Hit hit_;  // the latest
  int pushes_ = 0;
  std::vector<Point> vacated_;
  std::array<bool, kMaxSantas> pushed_{};
};

}  // namespace

Situations Definition::situations(const Setup& setup) {
  Situations reached;
  Reference reference(setup);
  while (!reference.finished()) {
    SituationFinder finder(reached);
    reference.play_turn([&](const Position& game, const Event& event) {
      std::visit([&](const auto& own) { finder.on(game, own); }, event);
    });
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
