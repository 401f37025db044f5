#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "batch/results/results.hpp"
#include "batch/run/workers.hpp"
#include "batch/system/console.hpp"
#include "batch/system/processors.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

enum class Phase : std::uint8_t { kListing, kReading, kParsing, kSimulating, kWriting };

inline constexpr std::array<std::string_view, 5> kPhaseNames{"listing", "reading", "parsing", "simulating", "writing"};

/// Where a run's time went, summed over its threads. It is no record, since records never vary from run to run.
struct Stats {
  std::array<std::atomic<std::int64_t>, kPhaseNames.size()> nanoseconds{};
  std::atomic<std::int64_t> bytes = 0;
  std::atomic<std::int64_t> turns_played = 0;
  std::atomic<std::int64_t> turns_skipped = 0;

  void add(TurnCount turns) {
    turns_played += turns.played;
    turns_skipped += turns.skipped;
  }
};

/// What `run --stats` prints. `shared` is the part of `wall` in which several threads had work.
std::string describe_stats(const Stats& stats, std::chrono::nanoseconds wall, std::chrono::nanoseconds shared,
                           int threads, Isa isa);

/// Runs `work`, and charges its time to `phase`. Without `stats` the clock is not read. It is never inlined, since
/// `./dev profile` knows a phase by this frame of the stack.
template <Phase phase, class Work>
[[gnu::noinline]] decltype(auto) timed(Stats* stats, Work work) {
  using Clock = std::chrono::steady_clock;
  struct Charge {
    Stats* stats;
    Clock::time_point start = stats != nullptr ? Clock::now() : Clock::time_point();

    ~Charge() {
      if (stats != nullptr)
        stats->nanoseconds[static_cast<int>(phase)] += std::chrono::nanoseconds(Clock::now() - start).count();
    }
  };
  const Charge charge{stats};
  return work();
}

std::string_view version();

/// What every command is given.
struct Context {
  const Workers& workers;
  RowSink& sink;
  Progress& progress;
  Rules rules;
  EngineOptions engine;
  std::optional<Game> game;
  Shard shard;
  Stats* stats = nullptr;

  [[nodiscard]] StartRecord start(Verb verb) const;
  /// The workers' loop, for use within the timed() listing. Its tasks are charged, in place of the wait for them.
  [[nodiscard]] ForEach listing_loop() const;
};

/// The place in the game's catalogue of a mistake that the user named. Throws Failure if it has none of that name.
int require_mistake(Game game, std::string_view name);

}  // namespace gridrun
