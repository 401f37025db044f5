#pragma once

// docs/situations.md says when each is reached.

#include <array>
#include <string_view>

namespace gridrun::shark {

enum Situation : int {
  kReturnsToOwnScent,
  kOwnScentChoice,
  kEntersJustFaded,
  kBlockedByLastScent,
  kStartScentDecides,
  kReturnBlocksOther,
  kCollision,
  kThreeWayCollision,
  kFourWayCollision,
  kSeveralCollisions,
  kLoserScentBlocks,
  kEndsAt1,
  kEndsAfter100,
  kEndsAt999,
  kEndsAt1000,
  kWouldEndAt1001,
  kNeverEnds,
  kTwoColours,
  kSmallestBoard,
  kLargestBoardEdge,
  kCrowded,
  kManyMeet,
  kShortestScent,
  kLongestScent,
  kEntersFaded,
  kLongCrowd,
  kSituationCount
};

inline constexpr auto kSituationNames = std::to_array<std::string_view>({"returns-to-own-scent",
                                                                         "own-scent-choice",
                                                                         "enters-just-faded",
                                                                         "blocked-by-last-scent",
                                                                         "start-scent-decides",
                                                                         "return-blocks-other",
                                                                         "collision",
                                                                         "three-way-collision",
                                                                         "four-way-collision",
                                                                         "several-collisions",
                                                                         "loser-scent-blocks",
                                                                         "ends-at-1",
                                                                         "ends-after-100",
                                                                         "ends-at-999",
                                                                         "ends-at-1000",
                                                                         "would-end-at-1001",
                                                                         "never-ends",
                                                                         "two-colours",
                                                                         "smallest-board",
                                                                         "largest-board-edge",
                                                                         "crowded",
                                                                         "many-meet",
                                                                         "shortest-scent",
                                                                         "longest-scent",
                                                                         "enters-faded",
                                                                         "long-crowd"});
static_assert(kSituationNames.size() == kSituationCount);

}  // namespace gridrun::shark
