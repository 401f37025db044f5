// The layouts that gridrun-bench compares with gridrun's own. Each differs from another in one thing.

#include "bench/layouts.hpp"
#include "bench/rudolph/grids.hpp"
#include "bench/rudolph/lanes.hpp"
#include "bench/rudolph/scalar.hpp"
#include "bench/shark/grids.hpp"
#include "bench/shark/lanes.hpp"
#include "bench/shark/scalar.hpp"

namespace gridrun::rudolph {
namespace {

/// In place of SantaColumns.
class SantaStructs {
 public:
  WideSlot& cell(Index santa) { return santas_[santa].cell; }
  [[nodiscard]] const WideSlot& cell(Index santa) const { return santas_[santa].cell; }
  int& base_score(Index santa) { return santas_[santa].base_score; }
  [[nodiscard]] int base_score(Index santa) const { return santas_[santa].base_score; }

 private:
  struct Santa {
    WideSlot cell;
    int base_score = 0;
  };

  alignas(64) std::array<Santa, kSlots> santas_{};
};

void add_alternatives(bench::Layouts& layouts) {
  layouts.add<ScalarLayout<FlatGrid, SantaStructs>>("aos", "As soa, with a struct for each Santa.");
  layouts.add<ScalarLayout<SizedGrid<bench::FlatCells, Occupant>>>(
      "soa-sized", "As soa, with a grid that is only as large as its board.");
  layouts.add<ScalarLayout<SizedGrid<bench::FlatCells, int>>>(
      "soa-int32", "As soa-sized, with a 32-bit integer for each cell, as the usual solutions have.");
  layouts.add<ScalarLayout<SizedGrid<bench::NestedCells, int>>>("soa-nested",
                                                                "As soa-int32, with an allocation for each row.");
  layouts.add<ScalarLayout<Bitboard>>(
      "soa-bitboard", "As soa, with a bit for each cell. A hit searches the Santas for the one that it meets.");
  layouts.add<ScalarLayout<NoGrid>>("soa-no-grid", "As soa, with no grid. Every look at a cell searches the Santas.");
  if (best_isa() == Isa::kPortable) return;
  layouts.add_turn<LaneLayout<4>>("soa-lanes-4");
  layouts.add_turn<LaneLayout<16>>("soa-lanes-16");
  layouts.add_turn<LaneLayout<64>>("soa-lanes-64");
}

}  // namespace
}  // namespace gridrun::rudolph

namespace gridrun::shark {
namespace {

/// In place of SharkColumns.
class SharkStructs {
 public:
  WideSlot& cell(Index slot) { return sharks_[slot].cell; }
  WideSlot& facing(Index slot) { return sharks_[slot].facing; }
  [[nodiscard]] int rank(Index slot) const { return sharks_[slot].rank; }
  [[nodiscard]] int order(Index slot) const { return sharks_[slot].priorities[sharks_[slot].facing]; }
  [[nodiscard]] SharkState get(Index slot) const { return sharks_[slot]; }
  void set(Index slot, const SharkState& shark) { sharks_[slot] = shark; }
  void copy(Index from, Index to) { sharks_[to] = sharks_[from]; }

 private:
  std::array<SharkState, kMaxSharks> sharks_;  // left unset, as the columns are
};

// A scent has an owner and an age, which neither a bit nor the sharks themselves can tell. So this game has no
// bitboard, and cannot do without a grid.
void add_alternatives(bench::Layouts& layouts) {
  layouts.add<ScalarLayout<FlatGrid, SharkStructs>>("aos", "As soa, with a struct for each shark.");
  layouts.add<ScalarLayout<SizedGrid<bench::FlatCells>>>(
      "soa-sized", "As soa, with a grid of plain rows that is only as large as its board.");
  layouts.add<ScalarLayout<TwoIntGrids>>("soa-int32",
                                         "As soa-sized, with one grid of 32-bit integers for the owners and one for "
                                         "the times, as the usual solutions have.");
  layouts.add<ScalarLayout<SizedGrid<bench::NestedCells>>>("soa-nested",
                                                           "As soa-sized, with an allocation for each row.");
  if (best_isa() == Isa::kPortable) return;
  layouts.add<LaneLayout>(
      "soa-lanes",
      "A cell of one board in each lane of a vector. A whole game goes on as soa-simd once few sharks move freely.");
}

}  // namespace
}  // namespace gridrun::shark

void gridrun::bench::add_layouts(Layouts& layouts) {
  rudolph::add_alternatives(layouts);
  shark::add_alternatives(layouts);
}
