#pragma once

// GAME/sweep/LAYOUT/gN, GAME/sweep-priority/LAYOUT/gN and GAME/threads/LAYOUT/tN: many games in memory, each advanced
// by a turn, round after round.
//
// Every N does the same work. There is one pool of games in mid-play, and each is loaded, given one turn to settle into
// the caches, and timed for the next few. A small N takes the pool a part at a time, and a large N holds it many times.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/benchmarks.hpp"
#include "bench/recording.hpp"
#include "bench/sweep/game_memory.hpp"
#include "core/sim/rng.hpp"

namespace gridrun::bench {

inline constexpr std::size_t kPoolSize = 1024;
inline constexpr int kTimedRounds = 4;

/// What the reference makes of one game of the pool.
struct Expected {
  std::int64_t choice = 0;  // a number for what the priority step chooses
  Snapshot after;           // the untimed round and the timed ones
};

/// N games in some layout. A range of them starts at a multiple of 64.
class LiveGames {
 public:
  virtual ~LiveGames() = default;

  [[nodiscard]] virtual std::size_t bytes() const = 0;
  /// Game i becomes the pool's game `first` + i, counting round.
  virtual void load(std::size_t first) = 0;
  virtual void play_turn(std::size_t from, std::size_t to) = 0;
  /// The priority step of every game, which changes none. Returns the sum of the choices.
  virtual std::int64_t choose() = 0;
  [[nodiscard]] virtual Snapshot snapshot(std::size_t game) const = 0;
};

struct SweptLayout {
  std::string_view name;
  std::size_t fewest_games = 0;
  std::function<std::unique_ptr<LiveGames>(std::size_t games)> make;
};

/// `expected` gives the pool's, and is called before any load().
void register_sweeps(std::string_view game, const std::vector<SweptLayout>& layouts,
                     const std::function<const std::vector<Expected>&()>& expected, const SweepOptions& options);

/// From the fewest games side by side to the most. Each differs from the one before in one thing.
inline constexpr std::array<Arrangement, 4> kArrangements{
    {{"aos", 1, true}, {"soa", 1, false}, {"blocks", 16, false}, {"columns", 0, false}}};

/// The games that a sweep plays, which are made when they are first needed.
///
/// `Game` has CallRecorder's members; `State`, the product's; `kSweptSize`; `state_after(setup, turns)`; and
/// `next_choice(reference)`.
template <class Game>
class Pool {
 public:
  using Setup = typename Game::Setup;

  /// Of the user's cases, those that last long enough are kept.
  explicit Pool(std::optional<std::vector<Setup>> cases) : cases_(std::move(cases)) {
    if (cases_) std::erase_if(*cases_, [](const Setup& setup) { return !latest_start(setup, 0); });
    if (cases_) pieces_ = 0;
    for (const Setup& setup : cases_.value_or(std::vector<Setup>()))
      pieces_ = std::max(pieces_, Game::pieces(typename Game::Reference(setup)));
  }

  [[nodiscard]] bool empty() const { return pieces_ == 0; }
  [[nodiscard]] int most_pieces() const { return pieces_; }
  [[nodiscard]] const Setup& setup(std::size_t game) const { return setups_[game % kPoolSize]; }
  [[nodiscard]] const typename Game::State& state(std::size_t game) const { return states_[game % kPoolSize]; }

  const std::vector<Expected>& expected() {
    constexpr int kLatestStart = 40;
    for (Rng rng(1); expected_.size() < kPoolSize;) {
      const Setup setup =
          cases_ ? (*cases_)[expected_.size() * cases_->size() / kPoolSize] : Game::random_setup(rng, Game::kSweptSize);
      if (const std::optional<int> latest = latest_start(setup, kLatestStart)) add(setup, rng.between(0, *latest));
    }
    return expected_;
  }

 private:
  /// The most turns, up to `limit`, after which the game still lasts for all the rounds.
  static std::optional<int> latest_start(const Setup& setup, int limit) {
    typename Game::Reference reference(setup);
    while (!reference.finished() && reference.turn() <= limit + kTimedRounds) reference.play_turn();
    return reference.turn() > kTimedRounds ? std::optional(reference.turn() - kTimedRounds - 1) : std::nullopt;
  }

  void add(const Setup& setup, int start) {
    typename Game::Reference reference(setup);
    while (reference.turn() < start) reference.play_turn();
    const std::int64_t choice = Game::next_choice(reference);
    while (reference.turn() <= start + kTimedRounds) reference.play_turn();
    expected_.push_back({choice, Game::snapshot(setup, reference)});
    setups_.push_back(setup);
    states_.push_back(Game::state_after(setup, start));
  }

  std::optional<std::vector<Setup>> cases_;
  int pieces_ = Game::kSweptSize.pieces;
  std::vector<Setup> setups_;
  std::vector<typename Game::State> states_;
  std::vector<Expected> expected_;
};

/// A layout for each arrangement of `Games`, which is made from an arrangement, a count and the pool.
template <class Games, class Game>
std::vector<SweptLayout> arranged_layouts(const std::shared_ptr<Pool<Game>>& pool) {
  std::vector<SweptLayout> layouts;
  layouts.reserve(kArrangements.size());
  for (const Arrangement arrangement : kArrangements) {
    layouts.push_back({arrangement.name, arrangement.games_per_block,
                       [=](std::size_t games) { return std::make_unique<Games>(arrangement, games, *pool); }});
  }
  return layouts;
}

}  // namespace gridrun::bench
