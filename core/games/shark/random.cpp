#include "core/games/shark/random.hpp"

#include <vector>

#include "core/games/shark/generator.hpp"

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

Setup Generator::random(Rng& rng, int scale) { return random_setup(rng, random_shape(rng, scale)); }

}  // namespace gridrun::shark
