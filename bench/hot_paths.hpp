#pragma once

// GAME/PATH/LAYOUT/SIZE: one layout's four benchmarks, on one recording.

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "bench/checker.hpp"
#include "bench/measure.hpp"
#include "bench/recorder.hpp"

namespace gridrun::bench {

template <class Layout>
concept HoldsSeveralGames = requires { Layout::games_at_once(); };

/// One path of one layout: `prepare(items)` makes a state, and `run(state, items)` is the work.
template <class Layout, class Item, class Prepare, class Run>
struct PathRunner {
  using Items = std::span<const Item* const>;

  const std::vector<Item>& items;
  std::int64_t turns;  // that they stand for
  std::size_t at_once;
  Prepare prepare;
  Run run;

  static decltype(auto) argument(Items some) {
    if constexpr (HoldsSeveralGames<Layout>) {
      return some;
    } else {
      return *some.front();
    }
  }

  /// Each state is made just before its call, so that it is in the cache as a real game's is. Each pass has a new
  /// order, so that the branch predictor cannot learn it. Returns the number of calls.
  std::int64_t pass(Rng& rng, auto around) const {
    std::vector<const Item*> order;
    order.reserve(items.size());
    for (const Item& item : items) order.push_back(&item);
    for (int i = 0; i < std::ssize(order); ++i) rng.draw(order, i);
    for (std::size_t first = 0; first < order.size(); first += at_once) {
      const Items some = Items(order).subspan(first, std::min(at_once, order.size() - first));
      auto state = prepare(argument(some));
      benchmark::DoNotOptimize(&state);
      around([&] { run(state, argument(some)); }, state, some);
    }
    return static_cast<std::int64_t>((order.size() + at_once - 1) / at_once);
  }

  /// Throws Mismatch unless the layout does what the reference did.
  void verify(const Checker<typename Layout::Game>& checker, std::string_view path) const {
    Rng rng(0);
    pass(rng, [&](auto call, const auto& state, Items some) {
      call();
      for (std::size_t i = 0; i < some.size(); ++i) {
        const Item& item = *some[i];
        if constexpr (requires { item.turn; }) {
          checker.expect(snapshot(state, i), item.after, *item.setup, item.turn, path);
        } else {
          checker.expect(snapshot(state, i), item.after, item.setup, item.calls);
        }
      }
    });
  }

  /// Google Benchmark's pause costs more than a call, so its own Time column includes the preparing.
  void measure(benchmark::State& bench) const {
    Rng rng(0);
    if (counting()) {
      for ([[maybe_unused]] auto once : bench) dump_counts(pass(rng, [](auto call, auto&&...) { count(call); }), turns);
      return;
    }
    CallTimer timer;
    for ([[maybe_unused]] auto iteration : bench) pass(rng, [&](auto call, auto&&...) { timer.time(call); });
    const double each_pass = timer.nanoseconds() / static_cast<double>(bench.iterations());
    double calls = 0;
    for (const Item& item : items) calls += item.calls;
    bench.counters["ns_per_turn"] = each_pass / static_cast<double>(turns);
    bench.counters["ns_per_call"] = calls > 0 ? each_pass / calls : 0;
    bench.counters["calls_per_turn"] = calls / static_cast<double>(turns);
    bench.counters["games_at_once"] = static_cast<double>(std::min(at_once, items.size()));
  }

  static Snapshot snapshot(const auto& state, [[maybe_unused]] std::size_t place) {
    if constexpr (HoldsSeveralGames<Layout>) {
      return Layout::snapshot(state, place);
    } else {
      return Layout::snapshot(state);
    }
  }
};

enum class Path : std::uint8_t { kPriority, kMove, kCollision, kTurn };
inline constexpr std::array<std::string_view, 4> kPathNames{"priority", "move", "collision", "turn"};

template <class Layout, Path Which>
auto runner_for(const auto& recording) {
  const auto make = [&]<class Item, class Prepare, class Run>(const std::vector<Item>& items, Prepare prepare,
                                                              Run run) {
    std::size_t at_once = 1;
    if constexpr (HoldsSeveralGames<Layout>)
      at_once = Which == Path::kTurn ? Layout::games_at_once() : Layout::calls_at_once();
    const std::int64_t turns = Which == Path::kTurn ? recording.turns : recording.sampled_turns;
    return PathRunner<Layout, Item, Prepare, Run>{items, turns, at_once, prepare, run};
  };
  if constexpr (Which == Path::kPriority) {
    return make(
        recording.priority, [](const auto& call) { return Layout::before_priority(call); },
        [](auto& state, const auto& call) { Layout::priority(state, call); });
  } else if constexpr (Which == Path::kMove) {
    return make(
        recording.move, [](const auto& call) { return Layout::before_move(call); },
        [](auto& state, const auto& call) { Layout::move(state, call); });
  } else if constexpr (Which == Path::kCollision) {
    return make(
        recording.collision, [](const auto& call) { return Layout::before_collision(call); },
        [](auto& state, const auto& call) { Layout::collide(state, call); });
  } else if constexpr (HoldsSeveralGames<Layout>) {
    return make(
        recording.games, [](const auto& games) { return Layout::start(games); },
        [](auto& state, const auto& /*games*/) { Layout::play(state); });
  } else {
    return make(
        recording.games, [](const auto& game) { return Layout::start(game.setup); },
        [](auto& state, const auto& game) { Layout::play(state, game.calls); });
  }
}

/// A recording that is made only if a benchmark that passes the filter needs it.
template <class Game>
class Workload {
 public:
  Workload(std::string size, std::function<RecordingOf<Game>()> record)
      : size_(std::move(size)), record_(std::move(record)) {}

  [[nodiscard]] const std::string& size() const { return size_; }

  const RecordingOf<Game>& recording() {
    if (!recording_) without_instrumentation([&] { recording_ = record_(); });
    return *recording_;
  }

 private:
  std::string size_;
  std::function<RecordingOf<Game>()> record_;
  std::optional<RecordingOf<Game>> recording_;
};

template <class Game>
using Workloads = std::vector<std::shared_ptr<Workload<Game>>>;

/// The user's cases if there are any of either game, and otherwise random games of each size.
template <class Game>
Workloads<Game> workloads_for(const std::optional<std::vector<typename Game::Setup>>& cases) {
  // Counts have no noise to average out, and cost fifty times as much.
  const int fraction = counting() ? 8 : 1;
  Workloads<Game> workloads;
  const auto add = [&](const std::string& name, const auto& record) {
    workloads.push_back(std::make_shared<Workload<Game>>(name, record));
  };
  if (!cases) {
    for (const Size size : Game::kSizes)
      add(fmt::format("n{}_p{}", size.board, size.pieces), [=] { return record_size<Game>(size, fraction); });
  } else if (!cases->empty()) {
    add("inputs", [=] { return record_cases<Game>(*cases, fraction); });
  }
  return workloads;
}

template <class Layout, Path Which, class Game>
void register_path(const std::string& layout, const std::shared_ptr<Checker<Game>>& checker,
                   const std::shared_ptr<Workload<Game>>& workload) {
  constexpr std::string_view kPath = kPathNames[static_cast<int>(Which)];
  const std::string name = fmt::format("{}/{}/{}/{}", Game::kName, kPath, layout, workload->size());
  add_benchmark(name, [=, verified = std::make_shared<bool>(counting())](benchmark::State& bench) {
    const auto runner = runner_for<Layout, Which>(workload->recording());
    if (!std::exchange(*verified, true)) {
      checker->check_small_games();
      runner.verify(*checker, kPath);
    }
    runner.measure(bench);
  });
}

}  // namespace gridrun::bench
