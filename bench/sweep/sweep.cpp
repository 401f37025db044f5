#include "bench/sweep/sweep.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>

#include "batch/run/workers.hpp"
#include "batch/system/processors.hpp"
#include "bench/measure.hpp"
#include "bench/sweep/miss_counters.hpp"

namespace gridrun::bench {
namespace {

/// So that nearly every layout holds the most games of a sweep, and they can be compared there.
constexpr std::size_t kRoomForGame = std::size_t{32} << 10;
constexpr std::size_t kGamesInTask = 256;

/// One benchmark.
class Sweep {
 public:
  Sweep(SweptLayout layout, std::size_t count, double bytes_for_game)
      : layout_(std::move(layout)), count_(count), bytes_for_game_(bytes_for_game) {}

  void time(benchmark::State& bench) {
    MissCounters misses;
    CallTimer timer;
    const auto play_round = [&](int round) { layout_.games->play_round(round, 0, count_); };
    for ([[maybe_unused]] auto iteration : bench)
      pass(play_round, [&](const auto& rounds) { misses.count([&] { timer.time(rounds); }); });
    const double turns = finish(bench, timer.nanoseconds());
    for (const auto& [counter, count] : misses.counts()) bench.counters[counter] = count / turns;
  }

  void time_on_threads(benchmark::State& bench, int threads) {
    const Workers workers(threads);
    const auto play_round = [&](int round) {
      workers.for_each((count_ + kGamesInTask - 1) / kGamesInTask, [&](std::size_t task) {
        layout_.games->play_round(round, task * kGamesInTask, std::min((task + 1) * kGamesInTask, count_));
      });
    };
    std::chrono::duration<double, std::nano> wall{};
    for ([[maybe_unused]] auto iteration : bench) {
      pass(play_round, [&](const auto& rounds) {
        const auto start = std::chrono::steady_clock::now();
        rounds();
        wall += std::chrono::steady_clock::now() - start;
      });
    }
    finish(bench, wall.count());
  }

  /// Under callgrind. Its model of the caches starts empty whenever its instrumentation does, so a round misses once
  /// for each line that it touches.
  void count_lines(benchmark::State& bench) const {
    without_instrumentation([&] {
      layout_.prepare();
      layout_.games->load(0, count_);
    });
    for ([[maybe_unused]] auto once : bench) count([&] { layout_.games->play_round(1, 0, count_); });
    dump_counts(0, static_cast<std::int64_t>(count_));
  }

 private:
  /// The first one is checked against the reference.
  void pass(const auto& play_round, const auto& measure) {
    layout_.prepare();
    for (std::size_t first = 0; first < kPoolSize; first += count_) {
      layout_.games->load(first, count_);
      play_round(1);
      measure([&] {
        for (int round = 2; round <= 1 + kTimedRounds; ++round) play_round(round);
      });
      for (std::size_t game = 0; game < count_ && !checked_; ++game)
        layout_.expect(first + game, layout_.games->snapshot(game));
    }
    checked_ = true;
  }

  /// Returns the turns that were timed.
  double finish(benchmark::State& bench, double nanoseconds) const {
    layout_.games->unload();
    const auto turns = static_cast<double>(std::max(count_, kPoolSize) * kTimedRounds * bench.iterations());
    bench.counters["ns_per_turn"] = nanoseconds / turns;
    bench.counters["games_at_once"] = static_cast<double>(count_);
    bench.counters["working_set_bytes"] = bytes_for_game_ * static_cast<double>(count_);
    bench.counters["state_bytes"] = bytes_for_game_;
    return turns;
  }

  SweptLayout layout_;
  std::size_t count_;
  double bytes_for_game_;
  bool checked_ = false;
};

/// 1, 2, 4 and so on, and the machine's own count.
std::vector<int> thread_counts() {
  std::vector<int> counts;
  for (int threads = 1; threads < usable_processors(); threads *= 2) counts.push_back(threads);
  counts.push_back(usable_processors());
  return counts;
}

}  // namespace

double allocated_bytes() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); }

void register_sweeps(const SweptLayout& layout, const BenchOptions& options) {
  const double bytes_for_game = counting() ? 0 : layout.games->bytes_for_game();
  const auto add = [&](std::string_view path, const std::string& size, std::size_t count, auto run, auto... arguments) {
    if (count < layout.games->fewest_games()) return;
    if (bytes_for_game * static_cast<double>(count) > static_cast<double>(options.most_bytes)) return;
    const auto sweep = std::make_shared<Sweep>(layout, count, bytes_for_game);
    add_benchmark(fmt::format("{}/{}/{}/{}", layout.game, path, layout.name, size),
                  [=](benchmark::State& bench) { std::invoke(run, *sweep, bench, arguments...); });
  };
  if (counting()) return add("sweep", "cold", kGamesInTask, &Sweep::count_lines);

  // Freed memory is kept for the next benchmark, since faulting it in takes longer than a sweep.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  std::size_t most = 0;
  for (std::size_t count = 4; count * kRoomForGame <= options.most_bytes; count *= 4) {
    add("sweep", fmt::format("g{}", count), count, &Sweep::time);
    most = count;
  }
  for (const int threads : thread_counts())
    add("threads", fmt::format("t{}", threads), most / 4, &Sweep::time_on_threads, threads);
}

}  // namespace gridrun::bench
