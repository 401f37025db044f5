#include "bench/measure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridrun::bench {
namespace {

/// Google Benchmark does not tell a benchmark its name.
std::string& running_name() {
  static std::string name;
  return name;
}

double as_nanoseconds(std::chrono::steady_clock::duration time) {
  return std::chrono::duration<double, std::nano>(time).count();
}

}  // namespace

void add_benchmark(const std::string& name, const std::function<void(benchmark::State&)>& body) {
  benchmark::internal::Benchmark* const added =
      // NOLINTNEXTLINE(readability-redundant-string-cstr): Google Benchmark 1.7 takes no std::string
      benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& bench) {
        running_name() = name;
        body(bench);
      });
  added->Unit(benchmark::kMicrosecond);
}

void dump_counts(std::int64_t calls, std::int64_t units) {
  const std::string label = fmt::format("{} {} {}", running_name(), calls, units);
  CALLGRIND_DUMP_STATS_AT(label.c_str());
}

void dump_overhead() {
  constexpr int kCalls = 1000;
  running_name() = "overhead";
  for (int i = 0; i < kCalls; ++i) count([] {});
  dump_counts(kCalls, kCalls);
}

void without_instrumentation(const std::function<void()>& work) {
  CALLGRIND_STOP_INSTRUMENTATION;
  work();
  CALLGRIND_START_INSTRUMENTATION;
}

double cpu_nanoseconds(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return 1e9 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec);
}

void CallTimer::end_stretch() {
  const double cpu = cpu_nanoseconds();
  const Clock::time_point now = Clock::now();
  const double wall = as_nanoseconds(now - stretch_start_);
  const double share_running = (cpu - stretch_cpu_) / std::max(wall, 1.0);
  Calls& total = share_running > 0.95 ? undisturbed_ : disturbed_;
  total.count += calls_in_stretch_;
  total.nanoseconds += as_nanoseconds(in_stretch_) * std::min(share_running, 1.0);
  stretch_cpu_ = cpu;
  stretch_start_ = now;
  in_stretch_ = {};
  calls_in_stretch_ = 0;
}

double CallTimer::nanoseconds() {
  end_stretch();
  if (undisturbed_.count == 0) return std::max(disturbed_.nanoseconds, 0.0);
  return std::max(undisturbed_.nanoseconds, 0.0) / undisturbed_.count * (undisturbed_.count + disturbed_.count);
}

void measure_stage(benchmark::State& bench, std::int64_t cases, const std::function<void()>& pass) {
  if (counting()) {
    pass();  // what happens only once in a process must not depend on which benchmark comes first
    for ([[maybe_unused]] auto once : bench) count(pass);
    return dump_counts(1, cases);
  }
  const auto start = std::chrono::steady_clock::now();
  const double cpu_start = cpu_nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
  for ([[maybe_unused]] auto iteration : bench) pass();
  const auto all_cases = static_cast<double>(cases * bench.iterations());
  bench.counters["cpu_ns_per_case"] = (cpu_nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu_start) / all_cases;
  bench.counters["ns_per_case"] = as_nanoseconds(std::chrono::steady_clock::now() - start) / all_cases;
}

}  // namespace gridrun::bench
