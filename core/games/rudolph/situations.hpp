#pragma once

// docs/situations.md says when each is reached.

#include <array>
#include <string_view>

namespace gridrun::rudolph {

enum Situation : int {
  kTargetTieRow,
  kTargetTieColumn,
  kTargetStunned,
  kTargetFar,
  kTargetFarthest,
  kStepTie,
  kStepSecondBest,
  kStepIntoVacated,
  kStays,
  kBoxedIn,
  kRudolphHits,
  kDiagonalHit,
  kSantaHits,
  kBounceInPlace,
  kHitWhileStunned,
  kFliesOver,
  kKnockedOut,
  kBouncesOut,
  kChain,
  kLongChain,
  kChainOut,
  kDiagonalChain,
  kBounceChain,
  kPushedWhileStunned,
  kPushedThenSteps,
  kAllOutEarly,
  kIdsShuffled,
  kOneSanta,
  kGreatestPower,
  kSmallestBoard,
  kLargestBoard,
  kMostSantas,
  kMostTurns,
  kTargetBeyondNSquared,
  kStepWhereOneWentOut,
  kSituationCount
};

inline constexpr auto kSituationNames = std::to_array<std::string_view>({"target-tie-row",
                                                                         "target-tie-column",
                                                                         "target-stunned",
                                                                         "target-far",
                                                                         "target-farthest",
                                                                         "step-tie",
                                                                         "step-second-best",
                                                                         "step-into-vacated",
                                                                         "stays",
                                                                         "boxed-in",
                                                                         "rudolph-hits",
                                                                         "diagonal-hit",
                                                                         "santa-hits",
                                                                         "bounce-in-place",
                                                                         "hit-while-stunned",
                                                                         "flies-over",
                                                                         "knocked-out",
                                                                         "bounces-out",
                                                                         "chain",
                                                                         "long-chain",
                                                                         "chain-out",
                                                                         "diagonal-chain",
                                                                         "bounce-chain",
                                                                         "pushed-while-stunned",
                                                                         "pushed-then-steps",
                                                                         "all-out-early",
                                                                         "ids-shuffled",
                                                                         "one-santa",
                                                                         "greatest-power",
                                                                         "smallest-board",
                                                                         "largest-board",
                                                                         "most-santas",
                                                                         "most-turns",
                                                                         "target-beyond-n-squared",
                                                                         "step-where-one-went-out"});
static_assert(kSituationNames.size() == kSituationCount);

}  // namespace gridrun::rudolph
