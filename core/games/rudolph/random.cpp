#include "core/games/rudolph/random.hpp"

#include <numeric>
#include <span>

#include "core/games/rudolph/generator.hpp"

namespace gridrun::rudolph {
namespace {

/// Half of the time at an edge, where most of the corners of the rules are.
int random_offset(Rng& rng, int room) { return rng.one_in(2) ? rng.between(0, room) : rng.between(0, 1) * room; }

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

Setup Generator::random(Rng& rng, int scale) { return random_setup(rng, random_shape(rng, scale)); }

}  // namespace gridrun::rudolph
