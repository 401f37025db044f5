// The product's own turn, on many games at once.

#include "bench/sweep/sweep.hpp"

#include <numeric>

#include "bench/rudolph/state_snapshot.hpp"
#include "core/games/rudolph/engine.hpp"
#include "core/games/rudolph/lane_scheduler.hpp"
#include "core/games/rudolph/turn.hpp"

namespace gridrun::rudolph {
namespace {

using bench::Column;
using bench::PieceColumn;
using bench::PieceField;

/// A choice is the cell that Rudolph steps to.
struct SweptGame : CallRecorder {
  using State = rudolph::State;

  static constexpr bench::Size kSweptSize{kMaxSize, kMaxSantas};

  static State state_after(const Setup& setup, int turns) {
    State state(setup);
    play_through<PortableKernels>(state, turns);
    return state;
  }

  static std::int64_t next_choice(Reference reference) {
    reference.play_turn();
    return lane_cell_of(reference.position().rudolph);
  }
};

using Pool = bench::Pool<SweptGame>;
using Grid = decltype(State::grid);

/// BasicState's members, wherever they are kept.
struct StoredState {
  struct Santas {
    [[nodiscard]] WideSlot& cell(Index santa) const { return cells[santa]; }
    [[nodiscard]] int& base_score(Index santa) const { return base_scores[santa]; }

    PieceField<WideSlot> cells;
    PieceField<int> base_scores;
  };

  void place(Index santa, Index cell) const {
    santas.cell(santa) = cell;
    grid[cell] = occupant_of(santa);
  }
  [[nodiscard]] int score(int santa) const {
    return santas.base_score(santa) + ((alive >> santa & 1U) != 0 ? turn : 0);
  }

  Santas santas;
  Grid& grid;
  int& santa_count;
  int& rudolph_power;
  int& santa_power;
  Index& rudolph;
  int& turn;
  std::uint32_t& alive;
  std::uint32_t& hit_this_turn;
  std::uint32_t& hit_last_turn;
  Landings& landings;
};

class StoredGames final : public bench::LiveGames {
 public:
  StoredGames(bench::Arrangement arrangement, std::size_t count, const Pool& pool)
      : pool_(pool), count_(count), memory_(arrangement, count, kSlots, sizeof(WideSlot) + sizeof(int)) {}

  [[nodiscard]] std::size_t bytes() const override { return memory_.bytes(); }

  void load(std::size_t first) override {
    memory_.allocate();
    for (std::size_t game = 0; game < count_; ++game) {
      const State& from = pool_.state(first + game);
      const StoredState to = at(game);
      for (int santa = 0; santa < from.santa_count; ++santa) {
        to.santas.cell(santa) = from.santas.cell(santa);
        to.santas.base_score(santa) = from.santas.base_score(santa);
      }
      const auto fields = [](auto& own) {
        return std::tie(own.grid, own.santa_count, own.rudolph_power, own.santa_power, own.rudolph, own.turn, own.alive,
                        own.hit_this_turn, own.hit_last_turn, own.landings);
      };
      fields(to) = fields(from);
    }
  }

  [[gnu::flatten]] void play_turn(std::size_t from, std::size_t to) override {
    for (std::size_t game = from; game < to; ++game) {
      StoredState state = at(game);
      rudolph::play_turn<PortableKernels>(state);
    }
  }

  /// The search among the Santas, without the turn's look at the grid for one who is within reach.
  std::int64_t choose() override {
    std::int64_t sum = 0;
    for (std::size_t game = 0; game < count_; ++game) {
      const StoredState state = at(game);
      const Point from = point_of(state.rudolph);
      const Point target = point_of(PortableKernels::target(state));
      sum += lane_cell_of(
          from + Point{std::clamp(target.row - from.row, -1, 1), std::clamp(target.column - from.column, -1, 1)});
    }
    return sum;
  }

  [[nodiscard]] bench::Snapshot snapshot(std::size_t game) const override { return snapshot_of_state(at(game)); }

 private:
  [[nodiscard]] StoredState at(std::size_t game) const {
    const bench::GamePlace place = memory_[game];
    return {{cells_(place), base_scores_(place)},
            grid_(place),
            santa_count_(place),
            rudolph_power_(place),
            santa_power_(place),
            rudolph_(place),
            turn_(place),
            alive_(place),
            hit_this_turn_(place),
            hit_last_turn_(place),
            landings_(place)};
  }

  const Pool& pool_;
  std::size_t count_;
  bench::GameMemory memory_;
  Column<Landings> landings_ = memory_.add<Landings>();
  Column<Index> rudolph_ = memory_.add<Index>();
  Column<int> santa_count_ = memory_.add<int>();
  Column<int> rudolph_power_ = memory_.add<int>();
  Column<int> santa_power_ = memory_.add<int>();
  Column<int> turn_ = memory_.add<int>();
  Column<std::uint32_t> alive_ = memory_.add<std::uint32_t>();
  Column<std::uint32_t> hit_this_turn_ = memory_.add<std::uint32_t>();
  Column<std::uint32_t> hit_last_turn_ = memory_.add<std::uint32_t>();
  PieceColumn<WideSlot> cells_ = memory_.add_for_pieces<WideSlot>();
  PieceColumn<int> base_scores_ = memory_.add_for_pieces<int>();
  Column<Grid> grid_ = memory_.add<Grid>();
};

/// The product's blocks of lanes, without its regrouping.
class GamesInLanes final : public bench::LiveGames {
 public:
  static inline const LaneEngine engine = engine_for(best_isa()).in_lanes;

  GamesInLanes(std::size_t count, const Pool& pool) : pool_(pool), count_(count) {}

  [[nodiscard]] std::size_t bytes() const override { return count_ / engine.lanes * sizeof(LaneBlock); }

  void load(std::size_t first) override {
    first_ = first;
    blocks_ = {reinterpret_cast<LaneBlock*>(bench::shared_memory(bytes())), count_ / engine.lanes};
    const std::size_t distinct = bench::kPoolSize / engine.lanes;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      if (block >= distinct) {
        blocks_[block] = blocks_[block - distinct];
        continue;
      }
      std::array<LaneGame, kMostLanes> games;
      std::array<LaneGame*, kMostLanes> pointers{};
      for (int lane = 0; lane < engine.lanes; ++lane)
        pointers[lane] = &(games[lane] = loaded(block * engine.lanes + lane));
      fill_block(blocks_[block], std::span(pointers).first(engine.lanes), engine.lanes);
    }
  }

  void play_turn(std::size_t from, std::size_t to) override {
    for (LaneBlock& block : blocks_.subspan(from / engine.lanes, (to - from) / engine.lanes))
      engine.play_round(block, block.turn + 1, /*skip=*/false);
  }

  std::int64_t choose() override {
    std::int64_t sum = 0;
    for (LaneBlock& block : blocks_) {
      const LaneRow before = block.rudolph;
      engine.charge(block);
      sum += std::accumulate(block.rudolph.begin(), block.rudolph.begin() + engine.lanes, 0);
      block.rudolph = before;
    }
    return sum;
  }

  /// Only the scores, as in lanes.hpp.
  [[nodiscard]] bench::Snapshot snapshot(std::size_t place) const override {
    LaneGame game = loaded(place);
    read_lane(blocks_[place / engine.lanes], static_cast<int>(place % engine.lanes), game);
    bench::Snapshot snapshot{bench::kNotKept, bench::kNotKept};
    for (const int score : std::span(game.scores).first(game.setup->santa_count))
      add_to_snapshot(snapshot, {bench::kNotKept, bench::kNotKept}, score);
    return snapshot;
  }

 private:
  [[nodiscard]] LaneGame loaded(std::size_t place) const {
    const State& state = pool_.state(first_ + place);
    LaneGame game(pool_.setup(first_ + place));
    game.turns_left -= state.turn;
    game.rudolph = lane_cell_of(point_of(state.rudolph));
    game.stunned = state.hit_this_turn;
    for (int santa = 0; santa < game.count; ++santa) {
      const int cell = state.santas.cell(santa);
      game.cells[santa] = cell == kFarAway ? kOutCell : lane_cell_of(point_of(cell));
      game.scores[santa] = state.score(santa);
    }
    return game;
  }

  const Pool& pool_;
  std::size_t count_;
  std::size_t first_ = 0;
  std::span<LaneBlock> blocks_;
};

}  // namespace
}  // namespace gridrun::rudolph

void gridrun::bench::register_rudolph_sweeps(const UserCases& cases, const SweepOptions& options) {
  using rudolph::GamesInLanes;
  const auto pool = std::make_shared<rudolph::Pool>(cases_of_game<rudolph::Setup>(cases));
  if (pool->empty()) return;
  std::vector<SweptLayout> layouts = arranged_layouts<rudolph::StoredGames>(pool);
  if (GamesInLanes::engine.lanes > 0) {
    layouts.push_back({"soa-lanes", static_cast<std::size_t>(GamesInLanes::engine.lanes),
                       [=](std::size_t games) { return std::make_unique<GamesInLanes>(games, *pool); }});
  }
  register_sweeps("rudolph", layouts, std::bind_front(&rudolph::Pool::expected, pool), options);
}
