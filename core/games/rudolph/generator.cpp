#include "core/games/rudolph/generator.hpp"

#include <numeric>
#include <span>

#include "core/games/rudolph/definition.hpp"
#include "core/games/rudolph/situations.hpp"

namespace gridrun::rudolph {
namespace {

/// Half of the time at an edge, where most of the corners of the rules are.
int random_offset(Rng& rng, int room) { return rng.one_in(2) ? rng.between(0, room) : rng.between(0, 1) * room; }

// What a test suite aims at, and where to look for each.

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

  for (int Point::* axis : {&Point::row, &Point::column}) {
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

Shape random_shape(Rng& rng, int scale) {
  Shape shape;
  const int largest = scaled(scale, kMinSize + 1, kMaxSize);
  shape.size = rng.between(std::max(kMinSize, largest * 3 / 4), largest);
  const int most_turns = scaled(scale, 6, kMaxTurns);
  shape.turns = rng.between(std::max(1, most_turns / 4), most_turns);
  const int most_santas = std::min({kMaxSantas, shape.size * shape.size - 1, 3 + scale / 2});
  shape.santa_count = rng.between(rng.one_in(4) ? 1 : (most_santas + 1) / 2, most_santas);
  // Great powers end a game at once.
  const int strongest = rng.one_in(5) ? shape.size : std::max(2, shape.size / 3);
  shape.rudolph_power = rng.mostly_small(1, strongest);
  shape.santa_power = rng.mostly_small(1, strongest);
  if (rng.one_in(3)) {
    shape.cluster = 2;
    while (shape.cluster * shape.cluster <= shape.santa_count) ++shape.cluster;
  }
  return shape;
}

Setup random_setup(Rng& rng, const Shape& shape) {
  Setup setup{shape.size, shape.turns, shape.santa_count, shape.rudolph_power, shape.santa_power};
  setup.rudolph = {rng.between(1, shape.size), rng.between(1, shape.size)};

  const int side = shape.cluster > 0 ? shape.cluster : shape.size;
  const Point corner{random_offset(rng, shape.size - side), random_offset(rng, shape.size - side)};
  for (int santa = 0; santa < shape.santa_count;) {
    const Point cell = corner + Point{rng.between(1, side), rng.between(1, side)};
    if (cell != setup.rudolph && std::ranges::count(setup.santas, cell) == 0) setup.santas[santa++] = cell;
  }

  const std::span listed = std::span(setup.listed).first(shape.santa_count);
  std::iota(listed.begin(), listed.end(), 0);
  if (!rng.one_in(4)) {
    for (int i = 0; i < shape.santa_count; ++i) rng.draw(listed, i);
  }
  return setup;
}

Setup Definition::random(Rng& rng, int scale) { return random_setup(rng, random_shape(rng, scale)); }

std::vector<Goal> Definition::suite() {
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

Setup Definition::propose(Rng& rng, int situation, int scale) {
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
