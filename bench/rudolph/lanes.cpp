#include "bench/rudolph/lanes.hpp"

namespace gridrun::rudolph {
namespace {

class GamesInLanes final : public bench::LiveGames {
 public:
  explicit GamesInLanes(const bench::Pool<Benched>& pool) : pool_(pool) {}

  [[nodiscard]] double bytes_for_game() const override { return sizeof(LaneBlock) / static_cast<double>(lanes_); }
  [[nodiscard]] std::size_t fewest_games() const override { return lanes_; }

  void load(std::size_t first, std::size_t count) override {
    starts_.reserve(bench::kPoolSize);
    while (starts_.size() < bench::kPoolSize) starts_.push_back(in_mid_play(starts_.size()));
    first_ = first;
    blocks_.resize(count / lanes_);
    std::vector<LaneGame*> games(lanes_);
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      for (std::size_t lane = 0; lane < lanes_; ++lane)
        games[lane] = &starts_[(first + block * lanes_ + lane) % bench::kPoolSize];
      fill_block(blocks_[block], games, engine_.in_lanes.lanes);
    }
  }

  void unload() override { blocks_ = std::vector<LaneBlock>(); }

  void play_round(int round, std::size_t from, std::size_t to) override {
    for (LaneBlock& block : std::span(blocks_).subspan(from / lanes_, (to - from) / lanes_))
      engine_.in_lanes.play_round(block, round, /*skip=*/false);
  }

  [[nodiscard]] bench::Snapshot snapshot(std::size_t place) const override {
    std::vector<LaneGame> game{starts_[(first_ + place) % bench::kPoolSize]};
    read_lane(blocks_[place / lanes_], static_cast<int>(place % lanes_), game.front());
    return LaneLayout<1>::snapshot(game, 0);
  }

 private:
  [[nodiscard]] LaneGame in_mid_play(std::size_t place) const {
    State state(pool_.setup(place));
    engine_.play_through(state, pool_.start(place));
    LaneGame game(pool_.setup(place));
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

  const bench::Pool<Benched>& pool_;
  Engine engine_ = engine_for(best_isa());
  std::size_t lanes_ = engine_.in_lanes.lanes;
  std::vector<LaneGame> starts_;  // of the pool's games
  std::vector<LaneBlock> blocks_;
  std::size_t first_ = 0;
};

}  // namespace

std::shared_ptr<bench::LiveGames> games_in_lanes(const bench::Pool<Benched>& pool) {
  return std::make_shared<GamesInLanes>(pool);
}

}  // namespace gridrun::rudolph
