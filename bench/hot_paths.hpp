#pragma once

// GAME/PATH/LAYOUT/SIZE: one layout's four benchmarks, on one recording.
//
// A layout is a type with these static members, of which rudolph/textbook.hpp is a whole example:
//   start(game), before_priority(call), before_move(call), before_collision(call)    make a state, unmeasured
//   play(state, game), priority(state, call), move(state, call), collide(state, call)    are measured
//   snapshot(state)    is compared with the reference's
// One that holds several games at once has calls_at_once() and games_at_once(). Its members are then given a span of
// pointers to games or calls, and snapshot() is given a place in that span too.

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <optional>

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
  void verify(const std::string& name) const {
    Rng rng(0);
    pass(rng, [&](auto call, const auto& state, Items some) {
      call();
      for (std::size_t i = 0; i < some.size(); ++i) {
        if (!matches(snapshot(state, i), some[i]->after)) throw Mismatch(name + ": differs from the reference");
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
  }

  /// Of one game, with what it allocates.
  [[nodiscard]] double state_bytes() const {
    constexpr std::size_t kStates = 64;  // so that the allocator's own spare blocks hardly count
    const std::vector<const Item*> some(at_once, &items.front());
    std::vector<decltype(prepare(argument(some)))> states;
    states.reserve(kStates);
    const auto allocated = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = allocated();
    while (states.size() < kStates) states.push_back(prepare(argument(some)));
    return (sizeof(states[0]) + (allocated() - before) / kStates) / static_cast<double>(at_once);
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
  } else {
    return make(
        recording.games, [](const auto& game) { return Layout::start(game); },
        [](auto& state, const auto& game) { Layout::play(state, game); });
  }
}

/// A recording that is made only if a benchmark that passes the filter needs it.
template <class CallRecorder>
class Workload {
 public:
  Workload(std::string size, std::function<RecordingOf<CallRecorder>()> record)
      : size_(std::move(size)), record_(std::move(record)) {}

  [[nodiscard]] const std::string& size() const { return size_; }

  const RecordingOf<CallRecorder>& recording() {
    if (!recording_) without_instrumentation([&] { recording_ = record_(); });
    return *recording_;
  }

 private:
  std::string size_;
  std::function<RecordingOf<CallRecorder>()> record_;
  std::optional<RecordingOf<CallRecorder>> recording_;
};

template <class CallRecorder>
using Workloads = std::vector<std::shared_ptr<Workload<CallRecorder>>>;

/// The user's cases if there are any of either game, and otherwise the game's sweep.
template <class CallRecorder>
Workloads<CallRecorder> workloads_for(const std::optional<std::vector<typename CallRecorder::Setup>>& cases) {
  // Counts have no noise to average out, and cost fifty times as much.
  const int fraction = counting() ? 8 : 1;
  Workloads<CallRecorder> workloads;
  const auto add = [&](const std::string& name, auto record) {
    workloads.push_back(std::make_shared<Workload<CallRecorder>>(name, record));
  };
  if (!cases) {
    for (const Size size : CallRecorder::kSizes)
      add(fmt::format("n{}_p{}", size.board, size.pieces), [=] { return record_size<CallRecorder>(size, fraction); });
  } else if (!cases->empty()) {
    add("inputs", [=] { return record_cases<CallRecorder>(*cases, fraction); });
  }
  return workloads;
}

template <class Layout, Path Which, class CallRecorder>
void register_path(const std::string& layout, const std::shared_ptr<Workload<CallRecorder>>& workload) {
  const std::string name =
      fmt::format("{}/{}/{}/{}", CallRecorder::kGame, kPathNames[static_cast<int>(Which)], layout, workload->size());
  add_benchmark(name, [=, state_bytes = std::make_shared<std::optional<double>>()](benchmark::State& bench) {
    const auto runner = runner_for<Layout, Which>(workload->recording());
    if (!*state_bytes && !counting()) {
      runner.verify(name);
      *state_bytes = Which == Path::kTurn ? runner.state_bytes() : 0;
    }
    runner.measure(bench);
    if (Which == Path::kTurn && *state_bytes) bench.counters["state_bytes"] = **state_bytes;
  });
}

template <class Layout, class CallRecorder>
void register_layout(const std::string& layout, const Workloads<CallRecorder>& workloads) {
  for (const auto& workload : workloads) {
    register_path<Layout, Path::kPriority>(layout, workload);
    register_path<Layout, Path::kMove>(layout, workload);
    register_path<Layout, Path::kCollision>(layout, workload);
    register_path<Layout, Path::kTurn>(layout, workload);
  }
}

}  // namespace gridrun::bench
