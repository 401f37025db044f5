#include <algorithm>

#include "core/shark/game.hpp"
#include "core/sim/shark/reference.hpp"

namespace gridrun::shark {
namespace {

/// Watches the events of one second.
class SituationFinder {
 public:
  SituationFinder(Situations& reached, const Setup& setup, int second)
      : reached_(reached), setup_(setup), second_(second) {}

  void operator()(const TurnedAway& turned) {
    const bool last_second = second_ == turned.scent.left_at + setup_.scent_life;
    note(kBlockedByLastScent, last_second);
    note(kStartScentDecides, last_second && turned.scent.left_at == 0);
    note(kLoserScentBlocks, turned.owner_departed);
    note(kReturnBlocksOther, returned_to_[index_of(turned.cell)]);
  }

  void operator()(const Move& move) {
    const bool returns = move.own_choices > 0;
    const bool just_faded = move.last_scent && second_ == move.last_scent->left_at + setup_.scent_life + 1;
    note(kReturnsToOwnScent, returns);
    note(kOwnScentChoice, move.own_choices > 1);
    note(kEntersJustFaded, just_faded);
    note(kStartScentDecides, just_faded && move.last_scent->left_at == 0);
    note(kLargestBoardEdge, returns && std::max(move.from.row, move.from.column) == kMaxSize);
    returned_to_[index_of(move.to)] = returns;
  }

  void operator()(const Collision& collision) {
    note(kCollision, true);
    note(kThreeWayCollision, collision.losers.size() >= 2);
    note(kFourWayCollision, collision.losers.size() == 3);
    note(kSeveralCollisions, ++collisions_ > 1);
  }

 private:
  static int index_of(Point cell) { return (cell.row - 1) * kMaxSize + cell.column - 1; }
  void note(Situation situation, bool reached) { reached_[situation] = reached_[situation] || reached; }

  Situations& reached_;
  const Setup& setup_;
  int second_;
  int collisions_ = 0;
  std::bitset<kMaxSize * kMaxSize> returned_to_;
};

}  // namespace

Situations Game::situations(const Setup& setup) {
  Situations reached;
  // The second after the last is played only to see whether it would have ended the game.
  Reference reference(setup, kMaxSeconds + 1);
  while (!reference.finished()) {
    SituationFinder finder(reached, setup, reference.turn() + 1);
    const std::vector<Event>& events = reference.play_turn();
    if (reference.turn() > kMaxSeconds) break;
    for (const Event& event : events) std::visit(finder, event);
  }
  const int ending = reference.answer();
  reached[kEndsAt1] = ending == 1;
  reached[kEndsAfter100] = ending > 100 && ending <= kMaxSeconds;
  reached[kEndsAt999] = ending == kMaxSeconds - 1;
  reached[kEndsAt1000] = ending == kMaxSeconds;
  reached[kWouldEndAt1001] = ending == kMaxSeconds + 1;
  reached[kNeverEnds] = ending == kNever;
  reached[kTwoColours] = on_both_colours(setup);
  reached[kSmallestBoard] = setup.size == kMinSize;
  reached[kCrowded] = setup.shark_count > UINT8_MAX;
  reached[kManyMeet] = setup.shark_count > INT8_MAX && ending != kNever;
  reached[kShortestScent] = setup.scent_life == 1;
  reached[kLongestScent] = setup.scent_life == kMaxScentLife;
  return reached;
}

}  // namespace gridrun::shark
