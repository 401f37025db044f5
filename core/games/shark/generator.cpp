#include "core/games/shark/generator.hpp"

#include <vector>

#include "core/games/shark/definition.hpp"
#include "core/games/shark/engine.hpp"
#include "core/games/shark/situations.hpp"

namespace gridrun::shark {
namespace {

/// A board that takes a shark only if every shark then still has an empty neighbour.
class Placement {
 public:
  explicit Placement(int size) : size_(size) {}

  bool try_place(Point cell) {
    taken(cell) = true;
    const auto stuck = [&](Point step) { return on_board(cell + step, size_) && is_boxed_in(cell + step); };
    taken(cell) = !is_boxed_in(cell) && std::ranges::none_of(kSteps, stuck);
    return taken(cell);
  }

 private:
  bool& taken(Point cell) { return taken_[cell.row - 1][cell.column - 1]; }

  bool is_boxed_in(Point cell) {
    const auto closed = [&](Point step) { return !on_board(cell + step, size_) || taken(cell + step); };
    return taken(cell) && std::ranges::all_of(kSteps, closed);
  }

  int size_;
  std::array<std::array<bool, kMaxSize>, kMaxSize> taken_{};
};

// What a test suite aims at, and where to look for each.

/// Whatever the judge, so that a seed gives the same inputs for both.
int ending_of(const Setup& setup) { return play(setup, kMaxSeconds + 1).ending; }

/// Sharks that are trapped until a scent fades start again k seconds later, so a game that ends some seconds after k
/// mostly still does when k is changed. That makes an exact ending hundreds of times easier to find.
Setup ending_at(Rng& rng, int second, int scale) {
  while (true) {
    const int size = rng.between(3, scaled(scale, 4, 8));
    Setup setup = random_setup(rng, {size, rng.between(2, size), rng.between(900, 950)});
    if (const int ending = ending_of(setup); ending > setup.scent_life) setup.scent_life += second - ending;
    if (setup.scent_life <= kMaxScentLife && ending_of(setup) == second) return setup;
  }
}

/// The most work that a case can ask for: each of 200 sharks is shut in with one empty cell, and scents it for ever.
/// Random cases never keep so many. If `varied`, the ids are shuffled and the scent is shorter.
Setup in_stripes(Rng& rng, bool varied) {
  constexpr int kRight = 3;
  Setup setup{.size = kMaxSize, .scent_life = varied ? rng.between(kMaxScentLife / 2, kMaxScentLife) : kMaxScentLife};
  for (int cell = 0; cell < kMaxSize * kMaxSize; cell += 2) {
    Shark& shark = setup.sharks[setup.shark_count++];
    place(shark, {cell / kMaxSize + 1, cell % kMaxSize + 1});
    shark.facing = kRight;
    shark.priorities.fill(priority_index({4, 3, 1, 2}));
    if (varied) std::swap(shark, setup.sharks[rng.between(0, setup.shark_count - 1)]);
  }
  return setup;
}

Shape shape_for(Rng& rng, int situation, int scale) {
  Shape shape = random_shape(rng, scale);
  shape.one_colour = situation != kTwoColours;
  const int half_full = shape.size * shape.size / 2;
  // On the largest board, games end most often with scents of about this life.
  const int middling_life = rng.between(8, 90);
  if (scale == kLargestScale) shape = {kMaxSize, shape.shark_count, middling_life, shape.one_colour};

  switch (situation) {
    case kThreeWayCollision:
    case kFourWayCollision:
    case kSeveralCollisions: shape.shark_count = std::max(shape.shark_count, half_full); break;
    case kStartScentDecides: shape.scent_life = rng.between(1, shape.size); break;
    case kEndsAt1: return {std::min(shape.size, 4), rng.between(2, 4), shape.scent_life};
    case kEndsAfter100: shape.scent_life = std::max(shape.scent_life, middling_life); break;
    case kSmallestBoard: return {kMinSize, kMinSharks, shape.scent_life};
    case kLargestBoardEdge: return {kMaxSize, rng.between(4, scaled(scale, 20, 200)), middling_life};
    case kCrowded: return {kMaxSize, kMaxSharks, rng.mostly_small(1, kMaxScentLife), /*one_colour=*/false};
    case kManyMeet: return {kMaxSize, rng.between(INT8_MAX + 1, kMaxSharks / 2), middling_life};
    case kShortestScent: shape.scent_life = 1; break;
    case kLongestScent: shape.scent_life = kMaxScentLife; break;
    default: break;
  }
  return shape;
}

}  // namespace

Shape random_shape(Rng& rng, int scale) {
  Shape shape;
  const int largest = std::min(kMaxSize, kMinSize + 1 + (scale + scaled(scale, 0, kLargestScale)) * 9 / kLargestScale);
  shape.size = rng.between(std::max(kMinSize, largest * 3 / 4), largest);
  const int cells = shape.size * shape.size;
  shape.one_colour = !rng.one_in(10);
  shape.shark_count = rng.one_in(2) ? rng.between(kMinSharks, cells / 2) : rng.mostly_small(kMinSharks, cells / 2);
  shape.scent_life = rng.mostly_small(1, rng.one_in(8) ? kMaxScentLife : cells);
  return shape;
}

Setup random_setup(Rng& rng, const Shape& shape) {
  const int colour = rng.between(0, 1);
  std::vector<Point> cells;
  for (int row = 1; row <= shape.size; ++row) {
    for (int column = 1; column <= shape.size; ++column) {
      if (!shape.one_colour || (row + column) % 2 == colour) cells.push_back({row, column});
    }
  }

  // Even the smallest board has room for any two sharks.
  Setup setup{.size = shape.size, .scent_life = shape.scent_life};
  Placement placement(shape.size);
  for (int i = 0; i < std::ssize(cells) && setup.shark_count < shape.shark_count; ++i) {
    const Point cell = rng.draw(cells, i);
    if (!placement.try_place(cell)) continue;
    Shark& shark = setup.sharks[setup.shark_count++];
    place(shark, cell);
    shark.facing = static_cast<std::uint8_t>(rng.between(0, 3));
    for (std::uint8_t& order : shark.priorities) order = static_cast<std::uint8_t>(rng.between(0, kOrders.size() - 1));
  }
  return setup;
}

Setup Definition::random(Rng& rng, int scale) { return random_setup(rng, random_shape(rng, scale)); }

std::vector<Goal> Definition::suite() {
  std::vector<Goal> goals;
  goals.reserve(kSuiteSize);
  // Each once in a small case, where a person can follow it. Those after these come with them.
  for (int situation = 0; situation <= kLongestScent; ++situation) goals.push_back({situation, 15 + situation % 3 * 5});
  // The subtle ones again in longer games, where any mistake moves the ending.
  for (const Situation subtle :
       {kOwnScentChoice, kStartScentDecides, kReturnBlocksOther, kThreeWayCollision, kEndsAfter100}) {
    for (const int scale : {30, 45, 60, 80}) goals.push_back({subtle, scale});
  }
  for (const Situation again :
       {kEndsAt999, kEndsAt1000, kWouldEndAt1001, kShortestScent, kLongestScent, kSmallestBoard}) {
    goals.push_back({again, 40});
  }
  for (const Situation limit : {kLargestBoardEdge, kLargestBoardEdge, kLargestBoardEdge, kLargestBoardEdge, kManyMeet,
                                kFourWayCollision, kLongCrowd}) {
    goals.push_back({limit, kLargestScale});
  }
  goals.insert(goals.end(), {{kLongCrowd, kLargestScale - 1}, {kCrowded, kLargestScale}, {kCrowded, kLargestScale}});
  return goals;
}

Setup Definition::propose(Rng& rng, int situation, int scale) {
  switch (situation) {
    case kEndsAt999: return ending_at(rng, kMaxSeconds - 1, scale);
    case kEndsAt1000: return ending_at(rng, kMaxSeconds, scale);
    case kWouldEndAt1001: return ending_at(rng, kMaxSeconds + 1, scale);
    case kLongCrowd: return in_stripes(rng, /*varied=*/scale < kLargestScale);
    case kNeverEnds:
    case kTwoColours:
    case kCrowded: return random_setup(rng, shape_for(rng, situation, scale));
    default: break;
  }
  // A wrong program mostly prints -1 too, so only a game that ends can expose it.
  for (int tries = 0;; ++tries) {
    const Setup setup = random_setup(rng, shape_for(rng, situation, std::max(scale - tries / 16, 0)));
    const int ending = ending_of(setup);
    if (ending != kNever && ending < kMaxSeconds) return setup;
  }
}

}  // namespace gridrun::shark
