#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <numeric>
#include <vector>

#include "core/testgen/rng.hpp"

namespace gridrun::bench {

using Clock = std::chrono::steady_clock;

inline double nanoseconds(Clock::duration time) { return std::chrono::duration<double, std::nano>(time).count(); }

/// What one pass over the recorded items amounts to.
struct Work {
  std::int64_t turns = 0;
  std::int64_t calls = 0;
};

/// Times `call(state, item)` for every item, on a state that `prepare(item)` has made. An iteration is one pass.
///
/// Google Benchmark's pause costs more than a call, so the counters come from a clock of our own, and its Time column
/// includes the preparing. Each state is made just before its call, so that it is in the cache as a real game's is, and
/// each pass has a new order, so that the branch predictor cannot learn it.
template <class Item, class Prepare, class Call>
void replay(benchmark::State& bench, const std::vector<Item>& items, Work work, Prepare prepare, Call call) {
  std::vector<std::size_t> order(items.size());
  std::iota(order.begin(), order.end(), 0);
  Rng rng(0);
  Clock::duration spent{};

  for ([[maybe_unused]] auto pass : bench) {
    for (int i = 0; i < std::ssize(items); ++i) {
      const Item& item = items[rng.draw(order, i)];
      auto state = prepare(item);
      benchmark::DoNotOptimize(&state);
      Clock::now();  // lets the preparing drain
      const Clock::time_point before = Clock::now();
      const Clock::time_point start = Clock::now();
      call(state, item);
      benchmark::ClobberMemory();
      // Less the cost of reading the clock, unless that reading was interrupted.
      spent += (Clock::now() - start) - std::min<Clock::duration>(start - before, std::chrono::microseconds(1));
    }
  }

  const double each_pass = std::max(nanoseconds(spent), 0.0) / static_cast<double>(bench.iterations());
  bench.counters["ns_per_turn"] = each_pass / static_cast<double>(work.turns);
  bench.counters["ns_per_call"] = work.calls > 0 ? each_pass / static_cast<double>(work.calls) : 0;
  bench.counters["calls_per_turn"] = static_cast<double>(work.calls) / static_cast<double>(work.turns);
}

}  // namespace gridrun::bench
