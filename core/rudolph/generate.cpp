#include "core/rudolph/generate.hpp"

#include <numeric>
#include <span>

#include "core/rudolph/game.hpp"

namespace gridrun::rudolph {
namespace {

/// Half of the time at an edge, where most of the corners of the rules are.
int random_offset(Dice& dice, int room) { return dice.one_in(2) ? dice.between(0, room) : dice.between(0, 1) * room; }

}  // namespace

Shape random_shape(Dice& dice, int scale) {
  Shape shape;
  const int largest = scaled(scale, kMinSize + 1, kMaxSize);
  shape.size = dice.between(std::max(kMinSize, largest * 3 / 4), largest);
  const int most_turns = scaled(scale, 6, kMaxTurns);
  shape.turns = dice.between(std::max(1, most_turns / 4), most_turns);
  const int most_santas = std::min({kMaxSantas, shape.size * shape.size - 1, 3 + scale / 2});
  shape.santa_count = dice.between(dice.one_in(4) ? 1 : (most_santas + 1) / 2, most_santas);
  // Great powers end a game at once.
  const int strongest = dice.one_in(5) ? shape.size : std::max(2, shape.size / 3);
  shape.rudolph_power = dice.mostly_small(1, strongest);
  shape.santa_power = dice.mostly_small(1, strongest);
  if (dice.one_in(3)) {
    shape.huddle = 2;
    while (shape.huddle * shape.huddle <= shape.santa_count) ++shape.huddle;
  }
  return shape;
}

Setup random_setup(Dice& dice, const Shape& shape) {
  Setup setup{shape.size, shape.turns, shape.santa_count, shape.rudolph_power, shape.santa_power};
  setup.rudolph = {dice.between(1, shape.size), dice.between(1, shape.size)};

  const int side = shape.huddle > 0 ? shape.huddle : shape.size;
  const Point corner{random_offset(dice, shape.size - side), random_offset(dice, shape.size - side)};
  for (int santa = 0; santa < shape.santa_count;) {
    const Point cell = corner + Point{dice.between(1, side), dice.between(1, side)};
    if (cell != setup.rudolph && std::ranges::count(setup.santas, cell) == 0) setup.santas[santa++] = cell;
  }

  const std::span listed = std::span(setup.listed).first(shape.santa_count);
  std::iota(listed.begin(), listed.end(), 0);
  if (!dice.one_in(4)) {
    for (int i = 0; i < shape.santa_count; ++i) dice.draw(listed, i);
  }
  return setup;
}

Setup Game::random(Dice& dice, int scale) { return random_setup(dice, random_shape(dice, scale)); }

}  // namespace gridrun::rudolph
