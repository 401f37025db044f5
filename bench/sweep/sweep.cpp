#include "bench/sweep/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/run/workers.hpp"
#include "batch/system/processors.hpp"
#include "bench/measure.hpp"
#include "bench/sweep/miss_counters.hpp"

namespace gridrun::bench {
namespace {

constexpr std::size_t kMostGames = std::size_t{1} << 18;
constexpr std::size_t kGamesForThreads = std::size_t{1} << 14;
constexpr std::size_t kGamesInTask = 256;

enum class Step : std::uint8_t { kTurn, kPriority };

/// One benchmark.
class Sweep {
 public:
  using ExpectedOfPool = std::function<const std::vector<Expected>&()>;

  Sweep(std::string name, const SweptLayout& layout, std::size_t count, Step step, ExpectedOfPool expected)
      : name_(std::move(name)),
        games_(layout.make(count)),
        count_(count),
        step_(step),
        expected_(std::move(expected)) {}

  void time(benchmark::State& bench) {
    MissCounters misses;
    expected_();
    CallTimer timer;
    for ([[maybe_unused]] auto iteration : bench) {
      pass([&] { round(); }, [&](const auto& rounds) { misses.count([&] { timer.time(rounds); }); });
    }
    const double turns = report(bench, timer.nanoseconds());
    for (const auto& [counter, count] : misses.counts()) bench.counters[counter] = count / turns;
  }

  void time_on_threads(benchmark::State& bench, int threads) {
    const Workers workers(threads);
    const auto shared_round = [&] {
      workers.for_each((count_ + kGamesInTask - 1) / kGamesInTask, [&](std::size_t task) {
        games_->play_turn(task * kGamesInTask, std::min((task + 1) * kGamesInTask, count_));
      });
    };
    std::chrono::duration<double, std::nano> wall{};
    for ([[maybe_unused]] auto iteration : bench) {
      pass(shared_round, [&](const auto& rounds) {
        const auto start = std::chrono::steady_clock::now();
        rounds();
        wall += std::chrono::steady_clock::now() - start;
      });
    }
    report(bench, wall.count());
  }

  /// Under callgrind. Its model of the caches starts empty whenever its instrumentation does, so a round with `cold`
  /// set misses once for each line that it touches.
  void simulate(benchmark::State& bench, bool cold) {
    without_instrumentation([&] {
      expected_();
      games_->load(0);
    });
    for ([[maybe_unused]] auto once : bench) {
      for (std::size_t first = 0; first < kPoolSize; first += count_) {
        if (first > 0) games_->load(first);
        if (!cold) round();
        count([&] { round(); });
      }
    }
    dump_counts(0, std::max(count_, kPoolSize));
  }

 private:
  void round() {
    if (step_ == Step::kTurn) return games_->play_turn(0, count_);
    choices_ = games_->choose();
  }

  /// The first one is checked against the reference.
  void pass(const auto& one_round, const auto& measure) {
    const std::vector<Expected>& expected = expected_();
    for (std::size_t first = 0; first < kPoolSize; first += count_) {
      games_->load(first);
      one_round();
      measure([&] {
        for (int i = 0; i < kTimedRounds; ++i) one_round();
      });
      if (!checked_ && !agrees(expected, first)) throw Mismatch(name_ + ": differs from the reference");
    }
    checked_ = true;
  }

  [[nodiscard]] bool agrees(const std::vector<Expected>& pool, std::size_t first) const {
    std::int64_t choices = 0;
    for (std::size_t game = 0; game < count_; ++game) {
      const Expected& expected = pool[(first + game) % kPoolSize];
      if (step_ == Step::kTurn && !matches(games_->snapshot(game), expected.after)) return false;
      choices += expected.choice;
    }
    return step_ == Step::kTurn || choices == choices_;
  }

  /// Returns the turns that were timed.
  double report(benchmark::State& bench, double nanoseconds) const {
    const auto turns = static_cast<double>(std::max(count_, kPoolSize) * kTimedRounds * bench.iterations());
    bench.counters["ns_per_turn"] = nanoseconds / turns;
    bench.counters["working_set_bytes"] = static_cast<double>(games_->bytes());
    bench.counters["state_bytes"] = static_cast<double>(games_->bytes()) / static_cast<double>(count_);
    return turns;
  }

  std::string name_;
  std::unique_ptr<LiveGames> games_;
  std::size_t count_;
  Step step_;
  ExpectedOfPool expected_;
  std::int64_t choices_ = 0;
  bool checked_ = false;
};

/// 1, 2, 4 and so on, and the machine's own count.
std::vector<int> thread_counts() {
  std::vector<int> counts;
  for (int threads = 1; threads < usable_processors(); threads *= 2) counts.push_back(threads);
  counts.push_back(usable_processors());
  return counts;
}

std::vector<std::size_t> counts_for(const SweptLayout& layout, const SweepOptions& options) {
  std::vector<std::size_t> counts;
  for (std::size_t count = 4; count <= kMostGames && layout.make(count)->bytes() <= options.most_bytes; count *= 4) {
    if (count >= layout.fewest_games) counts.push_back(count);
  }
  return counts;
}

}  // namespace

void register_sweeps(std::string_view game, const std::vector<SweptLayout>& layouts,
                     const std::function<const std::vector<Expected>&()>& expected, const SweepOptions& options) {
  const auto add = [&](std::string_view path, const SweptLayout& layout, const std::string& size, std::size_t count,
                       auto run, auto... arguments) {
    const std::string name = fmt::format("{}/{}/{}/{}", game, path, layout.name, size);
    const Step step = path == "sweep-priority" ? Step::kPriority : Step::kTurn;
    const auto sweep = std::make_shared<Sweep>(name, layout, count, step, expected);
    add_benchmark(name, [=](benchmark::State& bench) { std::invoke(run, *sweep, bench, arguments...); });
  };

  for (const std::string_view path : {"sweep", "sweep-priority"}) {
    for (const SweptLayout& layout : layouts) {
      if (counting()) add(path, layout, "cold", kPoolSize, &Sweep::simulate, true);
      for (const std::size_t count : counts_for(layout, options)) {
        const std::string size = fmt::format("g{}", count);
        if (!counting()) {
          add(path, layout, size, count, &Sweep::time);
        } else if (count == 64 || count == 16384) {
          add(path, layout, size, count, &Sweep::simulate, false);
        }
      }
    }
  }
  if (counting()) return;
  // Every layout holds as many games, so the largest decides what fits.
  std::size_t count = kGamesForThreads;
  for (const SweptLayout& layout : layouts) count = std::min(count, counts_for(layout, options).back());
  for (const SweptLayout& layout : layouts) {
    for (const int threads : thread_counts())
      add("threads", layout, fmt::format("t{}", threads), count, &Sweep::time_on_threads, threads);
  }
}

}  // namespace gridrun::bench
