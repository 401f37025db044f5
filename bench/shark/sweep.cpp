// The product's own turn, on many games at once.

#include "bench/sweep/sweep.hpp"

#include "bench/shark/state_snapshot.hpp"
#include "core/games/shark/turn.hpp"

namespace gridrun::shark {
namespace {

using bench::Column;
using bench::PieceColumn;
using bench::PieceField;

/// A choice is the sum of each shark's direction times its rank.
struct SweptGame : CallRecorder {
  using State = shark::State;

  static constexpr bench::Size kSweptSize{kMaxSize, 32};

  static State state_after(const Setup& setup, int turns) {
    State state(setup);
    play_through<PortableKernels>(state, turns);
    return state;
  }

  static std::int64_t next_choice(Reference reference) {
    std::int64_t sum = 0;
    reference.play_turn([&](const Position& /*game*/, const Event& event) {
      if (const auto* move = std::get_if<Move>(&event)) sum += move->direction * rank_of(move->shark);
    });
    return sum;
  }
};

using Pool = bench::Pool<SweptGame>;
using Grid = decltype(State::grid);

/// BasicState's members, wherever they are kept.
struct StoredState {
  struct Sharks {
    [[nodiscard]] WideSlot& cell(Index slot) const { return cells[slot]; }
    [[nodiscard]] WideSlot& facing(Index slot) const { return facings[slot]; }
    [[nodiscard]] int rank(Index slot) const { return ranks[slot]; }
    [[nodiscard]] int order(Index slot) const { return priorities[slot][facings[slot]]; }
    [[nodiscard]] SharkState get(Index slot) const {
      return {cells[slot], facings[slot], ranks[slot], priorities[slot]};
    }
    void set(Index slot, const SharkState& shark) const {
      std::tie(cells[slot], facings[slot], ranks[slot], priorities[slot]) =
          std::tie(shark.cell, shark.facing, shark.rank, shark.priorities);
    }
    void copy(Index from, Index to) const { set(to, get(from)); }

    PieceField<WideSlot> cells;
    PieceField<WideSlot> facings;
    PieceField<std::int16_t> ranks;
    PieceField<Priorities> priorities;
  };

  Sharks sharks;
  Grid& grid;
  int& scent_life;
  int& second;
  int& active;
  int& remaining;
};

class StoredGames final : public bench::LiveGames {
 public:
  StoredGames(bench::Arrangement arrangement, std::size_t count, const Pool& pool)
      : pool_(pool), count_(count), memory_(arrangement, count, pool.most_pieces(), sizeof(SharkState)) {}

  [[nodiscard]] std::size_t bytes() const override { return memory_.bytes(); }

  void load(std::size_t first) override {
    first_ = first;
    memory_.allocate();
    for (std::size_t game = 0; game < count_; ++game) {
      const State& from = pool_.state(first + game);
      const StoredState to = at(game);
      for (int slot = 0; slot < from.active; ++slot) to.sharks.set(slot, from.sharks.get(slot));
      const auto fields = [](auto& own) {
        return std::tie(own.grid, own.scent_life, own.second, own.active, own.remaining);
      };
      fields(to) = fields(from);
    }
  }

  [[gnu::flatten]] void play_turn(std::size_t from, std::size_t to) override {
    for (std::size_t game = from; game < to; ++game) {
      StoredState state = at(game);
      choose_cells<PortableKernels>(state);
      if (enter_cells(state)) remove_losers(state);
    }
  }

  std::int64_t choose() override {
    std::int64_t sum = 0;
    for (std::size_t game = 0; game < count_; ++game) {
      const StoredState state = at(game);
      for (int slot = 0; slot < state.active; ++slot)
        sum += choice_of<PortableKernels>(state, slot).direction * state.sharks.rank(slot);
    }
    return sum;
  }

  [[nodiscard]] bench::Snapshot snapshot(std::size_t game) const override {
    return snapshot_of_state(at(game), pool_.setup(first_ + game).shark_count);
  }

 private:
  [[nodiscard]] StoredState at(std::size_t game) const {
    const bench::GamePlace place = memory_[game];
    return {{cells_(place), facings_(place), ranks_(place), priorities_(place)},
            grid_(place),
            scent_life_(place),
            second_(place),
            active_(place),
            remaining_(place)};
  }

  const Pool& pool_;
  std::size_t count_;
  std::size_t first_ = 0;
  bench::GameMemory memory_;
  Column<int> scent_life_ = memory_.add<int>();
  Column<int> second_ = memory_.add<int>();
  Column<int> active_ = memory_.add<int>();
  Column<int> remaining_ = memory_.add<int>();
  PieceColumn<WideSlot> cells_ = memory_.add_for_pieces<WideSlot>();
  PieceColumn<WideSlot> facings_ = memory_.add_for_pieces<WideSlot>();
  PieceColumn<Priorities> priorities_ = memory_.add_for_pieces<Priorities>();
  PieceColumn<std::int16_t> ranks_ = memory_.add_for_pieces<std::int16_t>();
  Column<Grid> grid_ = memory_.add<Grid>();
};

}  // namespace
}  // namespace gridrun::shark

void gridrun::bench::register_shark_sweeps(const UserCases& cases, const SweepOptions& options) {
  const auto pool = std::make_shared<shark::Pool>(cases_of_game<shark::Setup>(cases));
  if (pool->empty()) return;
  register_sweeps("shark", arranged_layouts<shark::StoredGames>(pool), std::bind_front(&shark::Pool::expected, pool),
                  options);
}
