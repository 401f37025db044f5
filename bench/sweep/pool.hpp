#pragma once

#include <optional>
#include <vector>

#include "bench/recording.hpp"
#include "core/sim/rng.hpp"

namespace gridrun::bench {

inline constexpr std::size_t kPoolSize = 1024;
/// After one that is not timed, in which the games settle into the caches.
inline constexpr int kTimedRounds = 4;

/// The games in mid-play that every sweep of a game draws on. A place past the last counts round.
template <class Game>
class Pool {
 public:
  using Setup = typename Game::Setup;

  /// Of the user's cases, those that last long enough are kept.
  explicit Pool(std::optional<std::vector<Setup>> cases) : cases_(std::move(cases)) {
    if (cases_) std::erase_if(*cases_, [](const Setup& setup) { return !latest_start(setup, 0); });
  }

  [[nodiscard]] bool empty() const { return cases_ && cases_->empty(); }

  /// A setup like those of the pool, for which the pool need not be filled.
  [[nodiscard]] Setup sample(std::size_t index, std::size_t count, Rng& rng) const {
    return cases_ ? (*cases_)[index * cases_->size() / count] : Game::random_setup(rng, Game::kSweptSize);
  }

  /// Must be called before any of the members below.
  void fill() {
    constexpr int kLatestStart = 40;
    for (Rng rng(1); setups_.size() < kPoolSize;) {
      const Setup setup = sample(setups_.size(), kPoolSize, rng);
      if (const std::optional<int> latest = latest_start(setup, kLatestStart)) add(setup, rng.between(0, *latest));
    }
  }

  [[nodiscard]] const Setup& setup(std::size_t game) const { return setups_[game % kPoolSize]; }
  /// The turns that are over when it is loaded.
  [[nodiscard]] int start(std::size_t game) const { return starts_[game % kPoolSize]; }
  /// What the reference makes of it in all the rounds.
  [[nodiscard]] const Snapshot& after(std::size_t game) const { return after_[game % kPoolSize]; }

 private:
  /// The most turns, up to `limit`, after which the game still lasts for all the rounds.
  static std::optional<int> latest_start(const Setup& setup, int limit) {
    typename Game::Reference reference(setup);
    while (!reference.finished() && reference.turn() <= limit + kTimedRounds) reference.play_turn();
    return reference.turn() > kTimedRounds ? std::optional(reference.turn() - kTimedRounds - 1) : std::nullopt;
  }

  void add(const Setup& setup, int start) {
    typename Game::Reference reference(setup);
    while (reference.turn() <= start + kTimedRounds) reference.play_turn();
    after_.push_back(Game::snapshot(setup, reference));
    setups_.push_back(setup);
    starts_.push_back(start);
  }

  std::optional<std::vector<Setup>> cases_;
  std::vector<Setup> setups_;
  std::vector<int> starts_;
  std::vector<Snapshot> after_;
};

}  // namespace gridrun::bench
