#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "batch/run/context.hpp"
#include "batch/system/write_file.hpp"
#include "bench/benchmarks.hpp"
#include "bench/layouts.hpp"
#include "bench/measure.hpp"
#include "bench/tables/output.hpp"
#include "bench/workloads.hpp"
#include "core/games/games.hpp"
#include "core/sim/isa.hpp"

namespace gridrun::bench {
namespace {

void print_help() {
  fmt::print(
      "gridrun-bench [--compare] [--inputs DIR] [--memory MIB] [Google Benchmark's flags]\n"
      "  --compare     print the layouts side by side, each as a ratio to the best\n"
      "  --inputs DIR  time the layouts on your own cases, not on random ones\n"
      "  --memory MIB  the most that the games of a sweep may hold (512)\n"
      "gridrun-bench --tables RESULTS.json         the tables of --compare from saved results, as JSON\n"
      "gridrun-bench --write-workloads DIR COUNT   the inputs of ./dev bench --whole\n"
      "gridrun-bench --split-by-game PATH DIR      copy each game's cases to DIR/GAME, for ./dev profile\n"
      "gridrun-bench --version\n"
      "Under callgrind, each benchmark makes one pass and dumps its counts. The sweeps are then run only with "
      "--sweeps.\n"
      "Example:\n  gridrun-bench --compare --benchmark_filter=rudolph/sweep\n\n");
  benchmark::PrintDefaultHelp();
}

std::string processor_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
  }
  return "unknown";
}

using Arguments = std::vector<std::string>;

/// Lets Google Benchmark take its own flags, of which the last wins, and returns the others.
Arguments without_benchmark_flags(Arguments arguments) {
  if (std::ranges::count(arguments, "--compare") > 0) {
    arguments.insert(arguments.begin() + 1, {"--benchmark_repetitions=5", "--benchmark_min_time=0.003",
                                             "--benchmark_enable_random_interleaving=true"});
  }
  if (counting()) arguments.emplace_back("--benchmark_min_time=1e-12");  // one pass
  static Arguments kept = std::move(arguments);                          // it keeps the program's name
  std::vector<char*> words;
  for (std::string& word : kept) words.push_back(word.data());
  int count = static_cast<int>(words.size());
  benchmark::Initialize(&count, words.data(), print_help);
  return {words.begin() + 1, words.begin() + count};
}

struct Options {
  explicit Options(const Arguments& arguments) {
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
      const std::string name = word->substr(0, word->find('='));
      const auto value = [&] {
        if (name == *word && word + 1 == arguments.end()) throw std::invalid_argument(name + ": expected a value");
        return name != *word ? word->substr(name.size() + 1) : *++word;
      };
      if (*word == "--compare" || *word == "--sweeps") {
        (name == "--compare" ? compare : bench.only_sweeps) = true;
      } else if (name == "--inputs") {
        bench.cases = read_user_cases(value());
      } else if (name == "--memory") {
        bench.most_bytes = mebibytes_in(value()) << 20;
      } else {
        throw std::invalid_argument(*word + ": not a flag of gridrun-bench's or Google Benchmark's (see --help)");
      }
    }
  }

  static std::size_t mebibytes_in(const std::string& text) {
    std::uint16_t number = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number == 0)
      throw std::invalid_argument("--memory: expected a whole number from 1 to 65535");
    return number;
  }

  bool compare = false;
  BenchOptions bench;
};

void run_all(const Options& options) {
  if (counting()) dump_overhead();
  register_layouts(options.bench);
  if (!options.bench.only_sweeps && !options.compare) register_pipeline(options.bench.cases);
  // Google Benchmark's own "library_build_type" is that of Debian's library, and says nothing of this build.
  benchmark::AddCustomContext("cpu", processor_name());
  benchmark::AddCustomContext("compiler", GRIDRUN_COMPILER);
  benchmark::AddCustomContext("flags", GRIDRUN_FLAGS);
  benchmark::AddCustomContext("isa", std::string(name_of(best_isa())));

  std::stringstream json;
  benchmark::JSONReporter collector;
  collector.SetOutputStream(&json);
  if (options.compare) std::fputs("measuring, which takes a minute without a filter\n", stderr);
  if (benchmark::RunSpecifiedBenchmarks(options.compare ? &collector : nullptr) == 0)
    throw std::invalid_argument("no benchmark matches the filter");
  // With --benchmark_list_tests there are only names.
  if (options.compare) fmt::print("{}", json.peek() == '{' ? as_text(compare_layouts(Results(json))) : json.str());
  benchmark::Shutdown();
}

void dispatch(const Arguments& arguments) {
  if (std::ranges::count(arguments, "--version") > 0) return fmt::print("gridrun-bench {}\n", version());
  if (arguments.size() == 3 && arguments[0] == "--write-workloads")
    return write_workloads(arguments[1], std::stoi(arguments[2]));
  if (arguments.size() == 3 && arguments[0] == "--split-by-game") return split_by_game(arguments[1], arguments[2]);
  if (arguments.size() != 2 || arguments[0] != "--tables") return run_all(Options(arguments));
  std::ifstream saved(arguments[1]);
  if (!saved) throw std::invalid_argument(arguments[1] + ": cannot be read");
  fmt::print("{}\n", as_json(compare_layouts(Results(saved))));
}

/// In a new folder, so that no file of the user's is replaced. Returns the command that replays it.
std::string keep_for_replay(const std::string& input) {
  std::string folder = (std::filesystem::temp_directory_path() / "gridrun-mismatch-XXXXXX").string();
  if (mkdtemp(folder.data()) == nullptr) return "its input could not be written, and is:\n" + input;
  write_report(folder + "/input.in", input);
  return fmt::format("see the right game with: gridrun replay {}/input.in\n", folder);
}

int run_or_report_mismatch(const Arguments& arguments) {
  try {
    dispatch(arguments);
    return 0;
  } catch (const Mismatch& mismatch) {
    fmt::print(stderr, "gridrun-bench: {}\n", mismatch.what());
    if (!mismatch.input.empty()) fmt::print(stderr, "{}", keep_for_replay(mismatch.input));
    return 1;
  }
}

}  // namespace
}  // namespace gridrun::bench

int main(int argc, char** argv) {
  using namespace gridrun::bench;
  try {
    return run_or_report_mismatch(without_benchmark_flags({argv, argv + argc}));
  } catch (const std::exception& error) {
    std::fputs(fmt::format("gridrun-bench: {}\n", error.what()).c_str(), stderr);
    return 2;
  }
}
