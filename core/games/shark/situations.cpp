#include "core/games/shark/situations.hpp"

#include <algorithm>

#include "core/games/shark/definition.hpp"
#include "core/games/shark/reference.hpp"

namespace gridrun::shark {
namespace {

/// Finds the situations in the events of one second.
class SituationFinder {
 public:
  explicit SituationFinder(Situations& reached) : reached_(reached) {}

  void on(const Position& game, const Move& move) {
    const Point from = game.sharks[move.shark].at;
    const Point to = game.neighbour(move.shark, move.direction);
    int own_cells = 0;
    for (const int direction : game.order(move.shark)) {
      const Point cell = game.neighbour(move.shark, direction);
      if (game.is_free(cell)) break;
      if (game.is_own(cell, move.shark)) ++own_cells;
      if (game.on_board(cell) && cell != to) on_turned_away(game, cell);
    }
    const bool returns = !game.is_free(to);
    const bool just_faded = game.scent(to).owner >= 0 && game.turn == game.scent(to).blocks_through + 1;
    note(kReturnsToOwnScent, returns);
    note(kOwnScentChoice, returns && own_cells > 1);
    note(kEntersFaded, !returns && game.scent(to).owner >= 0);
    note(kEntersJustFaded, just_faded);
    note(kStartScentDecides, just_faded && is_start_scent(game, to));
    note(kLargestBoardEdge, returns && std::max(from.row, from.column) == kMaxSize);
    returned_to_[game.index_of(to)] = returns;
  }

  void on(const Position& /*game*/, const Collision& collision) {
    note(kCollision, true);
    note(kThreeWayCollision, collision.losers.size() >= 2);
    note(kFourWayCollision, collision.losers.size() == 3);
    note(kSeveralCollisions, ++collisions_ > 1);
  }

 private:
  /// A shark would have preferred this cell to the one that it takes, had there been no scent on it.
  void on_turned_away(const Position& game, Point cell) {
    const bool last_second = game.turn == game.scent(cell).blocks_through;
    note(kBlockedByLastScent, last_second);
    note(kStartScentDecides, last_second && is_start_scent(game, cell));
    note(kLoserScentBlocks, game.sharks[game.scent(cell).owner].out);
    note(kReturnBlocksOther, returned_to_[game.index_of(cell)]);
  }

  static bool is_start_scent(const Position& game, Point cell) {
    return game.scent(cell).blocks_through == game.setup.scent_life;
  }

  void note(Situation situation, bool reached) { reached_[situation] = reached_[situation] || reached; }

  Situations& reached_;
  int collisions_ = 0;
  std::bitset<(kMaxSize + 2) * (kMaxSize + 2)> returned_to_;
};

}  // namespace

Situations Definition::situations(const Setup& setup) {
  Situations reached;
  Reference reference(setup, kRightRules, kMaxSeconds + 1);
  while (!reference.finished() && reference.turn() < kMaxSeconds) {
    SituationFinder finder(reached);
    reference.play_turn([&](const Position& game, const Event& event) {
      std::visit([&](const auto& own) { finder.on(game, own); }, event);
    });
  }
  reached[kLongCrowd] = reference.position().remaining.size() >= 150 && setup.scent_life >= kMaxScentLife / 2;
  // The second after the last is played only to see whether it would have ended the game.
  const int ending = reference.play_to_end().ending;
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
