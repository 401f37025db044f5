#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstdio>
#include <fstream>

#include "bench/benchmarks.hpp"
#include "bench/hot_paths.hpp"
#include "bench/workloads.hpp"
#include "core/sim/isa.hpp"

namespace gridrun::bench {
namespace {

void print_help() {
  fmt::print(
      "gridrun-bench [--inputs DIR] [Google Benchmark's flags]\n"
      "  --inputs DIR  time the layouts on your own cases, not on random ones\n"
      "gridrun-bench --write-workloads DIR COUNT   the inputs of ./dev bench --whole\n"
      "gridrun-bench --split-by-game PATH DIR      copy each game's cases to DIR/GAME, for ./dev profile\n"
      "Under callgrind, each benchmark makes one pass and dumps its counts.\n"
      "Example:\n  gridrun-bench --benchmark_filter=rudolph/priority\n\n");
  benchmark::PrintDefaultHelp();
}

std::string processor_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
  }
  return "unknown";
}

/// From the arguments that Google Benchmark has left.
UserCases cases_named_in(const std::vector<std::string>& arguments) {
  constexpr std::string_view kJoined = "--inputs=";
  if (arguments.empty()) return std::nullopt;
  if (arguments.size() == 2 && arguments[0] == "--inputs") return read_user_cases(arguments[1]);
  if (arguments.size() == 1 && arguments[0].starts_with(kJoined))
    return read_user_cases(arguments[0].substr(kJoined.size()));
  throw std::invalid_argument(arguments[0] + ": expected --inputs DIR, or a flag of Google Benchmark's (see --help)");
}

void run_all(const std::vector<std::string>& arguments) {
  if (arguments.size() == 3 && arguments[0] == "--write-workloads")
    return write_workloads(arguments[1], std::stoi(arguments[2]));
  if (arguments.size() == 3 && arguments[0] == "--split-by-game") return split_by_game(arguments[1], arguments[2]);
  const UserCases cases = cases_named_in(arguments);
  if (counting()) dump_overhead();
  register_rudolph_layouts(cases);
  register_shark_layouts(cases);
  register_pipeline(cases);

  // Google Benchmark's own "library_build_type" is that of Debian's library, and says nothing of this build.
  benchmark::AddCustomContext("cpu", processor_name());
  benchmark::AddCustomContext("compiler", GRIDRUN_COMPILER);
  benchmark::AddCustomContext("flags", GRIDRUN_FLAGS);
  benchmark::AddCustomContext("isa", std::string(name_of(best_isa())));
  if (benchmark::RunSpecifiedBenchmarks() == 0) throw std::invalid_argument("no benchmark matches the filter");
  benchmark::Shutdown();
}

}  // namespace
}  // namespace gridrun::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv, gridrun::bench::print_help);
  try {
    gridrun::bench::run_all({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::fputs(fmt::format("gridrun-bench: {}\n", error.what()).c_str(), stderr);
    return dynamic_cast<const gridrun::bench::Mismatch*>(&error) != nullptr ? 1 : 2;
  }
}
