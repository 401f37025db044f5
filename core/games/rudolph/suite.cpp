// What a test suite aims at, and where to look for each.

#include "core/games/rudolph/generator.hpp"
#include "core/games/rudolph/random.hpp"

namespace gridrun::rudolph {
namespace {

/// Rudolph in a corner of the largest board, and the Santas in the opposite one.
Setup far_apart(Rng& rng, Shape shape, bool farthest) {
  shape.santa_count = farthest ? 1 : rng.between(2, 8);
  shape.size = farthest ? 2 : rng.between(4, 12);
  shape.cluster = 0;
  Setup setup = random_setup(rng, shape);
  setup.size = kMaxSize;
  setup.turns = rng.between(2 * kMaxSize, 4 * kMaxSize);
  setup.rudolph = {kMaxSize, kMaxSize};
  if (farthest) setup.santas[0] = {1, 1};

  for (int Point::*axis : {&Point::row, &Point::column}) {
    if (rng.one_in(2)) continue;
    setup.rudolph.*axis = 1;
    for (int santa = 0; santa < setup.santa_count; ++santa)
      setup.santas[santa].*axis = kMaxSize + 1 - setup.santas[santa].*axis;
  }
  return setup;
}

/// Few games last to turn 1000, so the engine looks for one that does.
Setup longest_game(Rng& rng, Shape shape) {
  shape.turns = kMaxTurns;
  constexpr int kTries = 500;
  for (int tries = 1;; ++tries) {
    shape.rudolph_power = rng.between(1, 3);
    shape.santa_power = rng.between(1, 3);
    const Setup setup = random_setup(rng, shape);
    Answer answer;
    const TurnCount turns = solve({&setup, 1}, {}, {}, {&answer, 1});
    if (tries == kTries || turns.played + turns.skipped == kMaxTurns) return setup;
  }
}

}  // namespace

std::vector<Goal> Generator::suite() {
  std::vector<Goal> goals;
  goals.reserve(kSuiteSize);
  // Each once in a small case, where a person can follow it. Those after these come with them.
  for (int situation = 0; situation <= kMostTurns; ++situation) goals.push_back({situation, 5 + situation % 5 * 5});
  // The rarer ones again in longer games, where any mistake reaches the scores; and the limits all at once.
  int scale = 30;
  for (const Situation rare : {kBoxedIn, kLongChain, kChainOut, kDiagonalChain, kBounceInPlace, kTargetTieColumn}) {
    goals.insert(goals.end(), {{rare, scale}, {kPushedWhileStunned, scale + 25}, {rare, scale + 40}});
    scale += 5;
  }
  for (const Situation limit : {kSmallestBoard, kGreatestPower, kTargetFar, kTargetFar, kTargetFarthest, kLargestBoard,
                                kMostSantas, kMostTurns, kMostTurns}) {
    goals.push_back({limit, kLargestScale});
  }
  return goals;
}

Setup Generator::propose(Rng& rng, int situation, int scale) {
  Shape shape = random_shape(rng, scale);
  const auto resize = [&](int size, int santa_count) {
    shape = {size, shape.turns, santa_count, std::min(shape.rudolph_power, size), std::min(shape.santa_power, size)};
  };
  if (scale == kLargestScale) resize(kMaxSize, kMaxSantas);

  switch (situation) {
    case kTargetFar:
    case kTargetFarthest: return far_apart(rng, shape, situation == kTargetFarthest);
    case kMostTurns: return longest_game(rng, shape);
    case kBounceInPlace: shape.santa_power = 1; break;
    case kGreatestPower: (rng.one_in(2) ? shape.rudolph_power : shape.santa_power) = shape.size; break;
    case kOneSanta: shape.santa_count = 1; break;
    case kSmallestBoard: resize(kMinSize, rng.between(2, kMinSize * kMinSize - 1)); break;
    case kLargestBoard:
      resize(kMaxSize, shape.santa_count);
      shape.turns = std::max(shape.turns, 2 * kMaxSize);
      break;
    case kMostSantas: resize(std::max(shape.size, 6), kMaxSantas); break;
    default: break;
  }
  return random_setup(rng, shape);
}

}  // namespace gridrun::rudolph
