#pragma once

// The two ways in which a benchmark is measured. Run as usual, it is timed. Run under callgrind, it makes one pass, in
// which only its own calls are counted.

#include <benchmark/benchmark.h>
#include <valgrind/callgrind.h>

#include <chrono>
#include <cstdint>
#include <ctime>
#include <functional>
#include <string>

namespace gridrun::bench {

inline bool counting() { return RUNNING_ON_VALGRIND != 0; }

/// Registers a benchmark, whose counts are then dumped under its name.
void add_benchmark(const std::string& name, const std::function<void(benchmark::State&)>& body);

/// Adds what `call` does to the counts.
inline void count(const auto& call) {
  CALLGRIND_TOGGLE_COLLECT;
  call();
  benchmark::ClobberMemory();
  CALLGRIND_TOGGLE_COLLECT;
}

/// Ends a benchmark's counts, which were made in so many calls of count(), and stand for so many turns or cases.
void dump_counts(std::int64_t calls, std::int64_t units);

/// Dumps what count() itself costs, which is to be taken off the others.
void dump_overhead();

/// Runs `work` at several times callgrind's usual speed, since none of it is counted.
void without_instrumentation(const std::function<void()>& work);

double cpu_nanoseconds(clockid_t clock = CLOCK_THREAD_CPUTIME_ID);

/// The CPU time of many short calls, without the work between them.
///
/// The CPU clock takes longer to read than a call takes. So a fine wall clock times the calls, and those in stretches
/// in which the thread was never off its processor stand for all. If there are none, each stretch's calls are scaled by
/// the share of it that the thread ran.
class CallTimer {
 public:
  void time(const auto& call) {
    Clock::now();  // lets the work before it drain
    const Clock::time_point before = Clock::now();
    const Clock::time_point start = Clock::now();
    call();
    benchmark::ClobberMemory();
    const Clock::time_point end = Clock::now();
    // Less the cost of reading the clock, unless that reading was interrupted.
    in_stretch_ += (end - start) - std::min<Clock::duration>(start - before, std::chrono::microseconds(1));
    ++calls_in_stretch_;
    if (end - stretch_start_ > std::chrono::microseconds(200)) end_stretch();
  }

  /// Of all the calls so far.
  double nanoseconds();

 private:
  using Clock = std::chrono::steady_clock;

  struct Calls {
    double count = 0;
    double nanoseconds = 0;
  };

  void end_stretch();

  double stretch_cpu_ = cpu_nanoseconds();
  Clock::time_point stretch_start_ = Clock::now();
  Clock::duration in_stretch_{};
  int calls_in_stretch_ = 0;
  Calls undisturbed_;
  Calls disturbed_;
};

/// Measures a whole stage, of which one `pass` does so many cases, on any number of threads.
void measure_stage(benchmark::State& bench, std::int64_t cases, const std::function<void()>& pass);

}  // namespace gridrun::bench
