// A layout of your own. Copy this file anywhere, change it, and run:
//
//   ./dev bench --layout FILE
//
// This one keeps rudolph's grid in tiles of 8 by 8 cells. A tile is one cache line, so a Santa's neighbours are mostly
// in his own line, where rows put them in three. core/games/GAME/grid.hpp states what a grid must do, and
// docs/layouts.md what else can be changed.

#include <array>

#include "bench/layouts.hpp"
#include "bench/rudolph/scalar.hpp"

namespace gridrun::rudolph {
namespace {

class TiledGrid {
 public:
  explicit TiledGrid(int size) : size_(size) { cells_.fill(Occupant::kEmpty); }

  /// A Santa who is hit may be thrown far off the board.
  [[nodiscard]] Occupant get(Index cell, const auto& /*santas*/) const {
    return on_board(point_of(cell), size_) ? cells_[place_of(cell)] : Occupant::kWall;
  }

  void set(Index cell, Occupant occupant) { cells_[place_of(cell)] = occupant; }

  /// A step leads at most one cell off the board. The tiles have room for that.
  [[nodiscard]] auto neighbours(Index cell, const auto& /*santas*/) const {
    return [this, cell](Index step) { return is_santa(cells_[place_of(cell + step)]); };
  }

 private:
  static constexpr std::size_t kSide = 8;
  static constexpr std::size_t kTilesInRow = (kMaxSize + 1) / kSide + 1;

  static std::size_t place_of(Index cell) {
    const std::size_t row = point_of(cell).row;
    const std::size_t column = point_of(cell).column;
    const std::size_t tile = row / kSide * kTilesInRow + column / kSide;
    return tile * kSide * kSide + row % kSide * kSide + column % kSide;
  }

  alignas(64) std::array<Occupant, kTilesInRow * kTilesInRow * kSide * kSide> cells_;
  int size_;
};

}  // namespace
}  // namespace gridrun::rudolph

void gridrun::bench::add_layouts(Layouts& layouts) {
  layouts.add<rudolph::ScalarLayout<rudolph::TiledGrid>>("example", "As soa, with a grid of tiles of 8 by 8 cells.");
}
