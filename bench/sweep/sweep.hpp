#pragma once

// GAME/sweep/LAYOUT/gN and GAME/threads/LAYOUT/tN: many games in memory, each advanced by a turn, round after round.
//
// Every N does the same work. There is one pool of games in mid-play, and each is loaded, given one turn to settle into
// the caches, and timed for the next few. A small N takes the pool a part at a time, and a large N holds it many times.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bench/benchmarks.hpp"
#include "bench/recording.hpp"
#include "bench/sweep/pool.hpp"

namespace gridrun::bench {

/// Many games in some layout. A range of them starts at a multiple of fewest_games().
class LiveGames {
 public:
  virtual ~LiveGames() = default;

  [[nodiscard]] virtual double bytes_for_game() const = 0;
  [[nodiscard]] virtual std::size_t fewest_games() const { return 1; }

  /// Game i becomes the pool's game `first` + i.
  virtual void load(std::size_t first, std::size_t count) = 0;
  virtual void unload() = 0;
  /// Rounds count from 1.
  virtual void play_round(int round, std::size_t from, std::size_t to) = 0;
  [[nodiscard]] virtual Snapshot snapshot(std::size_t game) const = 0;
};

/// Of the heap.
double allocated_bytes();

/// The states of a layout that holds one game in each, in one array.
template <class Layout>
class GamesInArray final : public LiveGames {
 public:
  using GamePool = Pool<typename Layout::Game>;
  using State = decltype(Layout::start(std::declval<const typename GamePool::Setup&>()));

  explicit GamesInArray(const GamePool& pool) : pool_(pool) {}

  /// With what a state allocates.
  [[nodiscard]] double bytes_for_game() const override {
    constexpr std::size_t kStates = 256;  // so that the allocator's own spare blocks hardly count
    std::vector<typename GamePool::Setup> setups;
    std::vector<State> states;
    setups.reserve(kStates);
    states.reserve(kStates);
    Rng rng(1);
    const double before = allocated_bytes();
    while (states.size() < kStates)
      states.push_back(Layout::start(setups.emplace_back(pool_.sample(states.size(), kStates, rng))));
    return sizeof(State) + (allocated_bytes() - before) / kStates;
  }

  void load(std::size_t first, std::size_t count) override {
    starts_.reserve(kPoolSize);
    for (std::size_t game = starts_.size(); game < kPoolSize; ++game)
      Layout::play(starts_.emplace_back(Layout::start(pool_.setup(game))), pool_.start(game));
    first_ = first;
    games_.clear();
    games_.reserve(count);
    while (games_.size() < count) games_.push_back(starts_[(first + games_.size()) % kPoolSize]);
  }

  void unload() override { games_ = std::vector<State>(); }

  void play_round(int round, std::size_t from, std::size_t to) override {
    for (std::size_t game = from; game < to; ++game) Layout::play(games_[game], pool_.start(first_ + game) + round);
  }

  [[nodiscard]] Snapshot snapshot(std::size_t game) const override { return Layout::snapshot(games_[game]); }

 private:
  const GamePool& pool_;
  std::vector<State> starts_;  // of the pool's games
  std::vector<State> games_;
  std::size_t first_ = 0;
};

struct SweptLayout {
  std::string game;
  std::string name;
  std::shared_ptr<LiveGames> games;
  /// Fills the pool. It is called before any load().
  std::function<void()> prepare;
  /// Throws Mismatch unless this is the pool's game after all the rounds.
  std::function<void(std::size_t game, const Snapshot&)> expect;
};

void register_sweeps(const SweptLayout& layout, const BenchOptions& options);

}  // namespace gridrun::bench
